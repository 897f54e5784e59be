const DEMANDING = new Set(["refactoring", "debugging", "review", "design", "research"]);

/** Work that is hard however briefly it is described. */
export function isDemandingTask(taskType: string): boolean {
  return DEMANDING.has(taskType);
}

/** Work in which uncertainty is expected. */
export function isOpenEndedTask(taskType: string): boolean {
  return taskType === "exploration" || taskType === "introspection";
}
