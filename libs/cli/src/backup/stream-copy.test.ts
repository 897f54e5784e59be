import { randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { CLUSTER_NATS_VERSION, obtainNatsServer } from "@unitares/local";
import { temporaryDirectory, testNats } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { dataIn, framesOf } from "./s2.ts";
import { downloadStream, uploadStream } from "./stream-copy.ts";
import { withoutIndex } from "./without-index.ts";

async function connected(binary?: string) {
  const server = await testNats({ binary });
  onTestFinished(() => server.stop());
  const nats = await server.connect();
  return { nats, streams: (await jetstreamManager(nats)).streams };
}

const unpacked = async (snapshot: AsyncIterable<Buffer>) =>
  Buffer.concat((await Array.fromAsync(framesOf(snapshot))).map(dataIn));

test("a snapshot loses its index and nothing else on its way to a newer server", async () => {
  const [from, to] = await Promise.all([
    connected(),
    obtainNatsServer(CLUSTER_NATS_VERSION).then(connected),
  ]);
  await from.streams.add({ name: "S", subjects: ["s"], compression: "s2" });
  // Noise, near and far copies, and repeats of every length: each of S2's encodings.
  const payloads = [3, 40, 300, 5000, 70_000, 200_000].flatMap((length) => {
    const noise = randomBytes(length);
    return [noise, Buffer.concat([noise, noise, noise]), Buffer.alloc(4 * length, `ab${length}`)];
  });
  for (const payload of payloads) await jetstream(from.nats).publish("s", payload);
  const path = join(temporaryDirectory(), "S");
  const saved = await downloadStream(from.nats, "S", path, () => {});

  const whole = await unpacked(createReadStream(path));
  expect(payloads.filter((payload) => !whole.includes(payload))).toEqual([]);
  const sent = await unpacked(withoutIndex(createReadStream(path)));
  expect(sent.includes("index.db")).toBe(false);
  await uploadStream(to.nats, saved, path, () => {});
  for (const [place, payload] of payloads.entries()) {
    const [was, is] = await Promise.all(
      [from, to].map(({ streams }) => streams.getMessage("S", { seq: place + 1 })),
    );
    expect([is?.timestamp, payload.compare(is?.data ?? Buffer.of())]).toEqual([was?.timestamp, 0]);
  }
});
