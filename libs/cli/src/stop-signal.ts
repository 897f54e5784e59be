/** Aborts on Ctrl-C or SIGTERM. Package managers pass the signal on a second time, so repeats do nothing. */
export function stopSignal(graceMs = 25_000): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (stop.signal.aborted) return;
      stop.abort(new Error("Stopped."));
      setTimeout(() => process.exit(1), graceMs).unref();
    });
  }
  return stop.signal;
}
