export { readRuns } from "./read-runs.ts";
export { checkInOf, replay, type Trace } from "./replay.ts";
export { type Evaluation, evaluate, FOLDS } from "./score.ts";
export { SimulatedAgent } from "./simulated-agent.ts";
export { auroc } from "./statistics.ts";
