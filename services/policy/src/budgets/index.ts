export { budgetAnswers } from "./answers.ts";
export { drawBudget } from "./gate-stage.ts";
export { budgetRuns } from "./projection.ts";
export { budgetRules } from "./rules.ts";
