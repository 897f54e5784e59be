import { isMainThread } from "node:worker_threads";

// Preloaded into the product. On a signal it prints what its services hold once garbage is gone.
if (isMainThread) {
  process.on("SIGUSR2", () => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    console.log(`memory ${JSON.stringify({ held: heapUsed + arrayBuffers, resident: rss })}`);
  });
}
