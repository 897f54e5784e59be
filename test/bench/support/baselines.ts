import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connectToNats } from "@unitares/event-log";
import { startNats } from "@unitares/local";
import { type Load, measureLoad, medianMs } from "./load.ts";

/** The rate of one of the baseline servers in this folder, under the same load as the product. */
export async function baselineRate(script: string, load: Omit<Load, "url">): Promise<number> {
  const child = fork(new URL(script, import.meta.url));
  const ended = new AbortController();
  child.once("exit", () => ended.abort());
  try {
    const [port] = (await once(child, "message", ended)) as [number];
    return (await measureLoad({ ...load, url: `http://127.0.0.1:${port}/` })).rate;
  } finally {
    child.kill();
  }
}

/** A check-in is three durable appends in a row. This is what they cost with nothing else. */
export async function threePublishesMs(count: number): Promise<number> {
  await using held = new AsyncDisposableStack();
  const directory = held.use(await mkdtempDisposable(join(tmpdir(), "unitares-bench-"))).path;
  const server = held.adopt(await startNats({ directory }), (nats) => nats.stop());
  const nats = await connectToNats({ url: server.url, options: { token: server.token } });
  held.defer(() => nats.close());
  await (await jetstreamManager(nats)).streams.add({ name: "BARE", subjects: ["bare"] });
  const client = jetstream(nats);
  const message = Buffer.alloc(500, "x");
  return await medianMs(count, async () => {
    for (let hop = 0; hop < 3; hop++) await client.publish("bare", message);
  });
}
