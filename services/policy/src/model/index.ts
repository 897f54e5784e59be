export * from "./ladder.ts";
export * from "./margin.ts";
export * from "./recovery-margin.ts";
