export { type Run, readRuns } from "./read-runs.ts";
export { checkInOf, replay, type Trace } from "./replay.ts";
export { type Evaluation, evaluate, FOLDS } from "./score.ts";
export { SimulatedAgent, verdictSimulation } from "./simulated-agent.ts";
export { auroc } from "./statistics.ts";
