import { defineService } from "@unitares/service";
import { budgetAnswers, budgetRules, budgetRuns } from "./budgets/index.ts";
import { fleetAnswers } from "./fleet/answers.ts";
import { latestVerdicts } from "./fleet/projection.ts";
import { approvalsProjection, attachGate, gateAnswers, gateRules } from "./gate/index.ts";
import { reviewAnswers, reviewExaminers, reviewRules } from "./review/index.ts";
import { standingAnswers } from "./standing/answers.ts";
import { standingRules } from "./standing/rules.ts";
import type { Examiner } from "./verdict/examiner.ts";
import { verdictRule } from "./verdict/rule.ts";
import { deliverWebhooks, webhookRules } from "./webhooks/index.ts";

export { RULES_VERSION } from "./verdict/rule.ts";

/** Each may add findings, notices and events to a verdict. */
const examiners: readonly Examiner[] = [...reviewExaminers];

export const policyService = defineService({
  name: "policy",
  stateVersion: 1,
  rules: [
    verdictRule(examiners),
    ...standingRules,
    ...reviewRules,
    ...gateRules,
    ...budgetRules,
    ...webhookRules,
  ],
  answers: [
    ...standingAnswers,
    ...fleetAnswers,
    ...reviewAnswers,
    ...gateAnswers,
    ...budgetAnswers,
  ],
  projections: [approvalsProjection, budgetRuns, latestVerdicts],
  attach: [attachGate, deliverWebhooks],
});
