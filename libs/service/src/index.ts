export { fitAnswer } from "./fit-answer.ts";
export { runService } from "./run-service.ts";
export * from "./service.ts";
export * from "./stops.ts";
