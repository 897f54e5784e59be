/**
 * Runs `work` one at a time. A run that has begun may be older than a caller's write, so callers
 * share the next. However many wait, at most one run is queued, and retries cannot build a backlog.
 */
export function sharingRuns<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let current: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  return () => {
    next ??= current.then(() => {
      const run = work();
      next = undefined;
      current = run.catch(() => {});
      return run;
    });
    return next;
  };
}
