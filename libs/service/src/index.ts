export { fitAnswer } from "./fit-answer.ts";
export { type RunningService, runService, type Surroundings } from "./run-service.ts";
export * from "./service.ts";
export * from "./stops.ts";
