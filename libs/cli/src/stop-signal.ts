const GRACE_MS = 25_000;

/** Aborts on Ctrl-C or SIGTERM. Package managers pass the signal on a second time, so repeats do nothing. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (stop.signal.aborted) return;
      stop.abort(new Error("Stopped."));
      setTimeout(() => process.exit(1), GRACE_MS).unref();
    });
  }
  return stop.signal;
}
