import { once } from "node:events";
import type { Product } from "./product.ts";

/** The environment of a product whose memory will be read. */
export const WITH_PROBE = {
  NODE_OPTIONS: `--expose-gc --import ${new URL("memory-probe.ts", import.meta.url).href}`,
};

/** In bytes. `resident` also counts the embedded database and room that the collector keeps. */
export async function memoryOf({ server }: Product): Promise<{ held: number; resident: number }> {
  const { child, output } = server;
  const seen = output.stdout.length;
  child.kill("SIGUSR2");
  for (;;) {
    const report = /memory (\{.*\})\n/.exec(output.stdout.slice(seen))?.[1];
    if (report) return JSON.parse(report) as { held: number; resident: number };
    await once(child.stdout ?? child, "data");
  }
}

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(2)} KB`;
