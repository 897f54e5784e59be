import { hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { PartitionTree, Tiles } from "@unitares/audit";
import { eventsFile, openBundle, verifyBundle, writeBundle } from "@unitares/audit-bundle";
import { startLocalServer } from "@unitares/cli";
import { Commit } from "@unitares/event-log";
import { temporaryDirectory } from "@unitares/testing";
import { runCli } from "../../support/cli.ts";
import { allCommits } from "../../support/log.ts";
import { Rest } from "../../support/rest.ts";
import { perSecond, type Suite, times } from "../suite.ts";
import { inParallel } from "../support/load.ts";

/** The commits of real check-ins, so that events have the sizes and shapes of production. */
async function realCommits(): Promise<Commit[]> {
  const dataDir = temporaryDirectory();
  const server = await startLocalServer({ dataDir, host: "127.0.0.1", port: 0, env: {} });
  try {
    const rest = new Rest(server.url);
    await inParallel(16, 16, async () => {
      const agent = await rest.onboard();
      for (let step = 0; step < 20; step++) await agent.checkIn({ response_text: `Step ${step}` });
    });
    return await allCommits(server.log);
  } finally {
    await server.stop();
  }
}

function* repeated(sample: readonly Commit[], events: number): Generator<Commit> {
  for (let [sequence, made] = [1, 0]; made < events; sequence++) {
    const { writer, text, size } = sample[(sequence - 1) % sample.length] as Commit;
    yield new Commit({ partition: 0, sequence, timestamp: 1e12 + sequence, writer, text });
    made += size;
  }
}

/** The least that any checker must do, with no line reader's overhead to flatter us. */
async function readParseAndHash(path: string): Promise<number> {
  let [unfinished, events] = ["", 0];
  for await (const text of createReadStream(path, {
    encoding: "utf8",
    highWaterMark: 128 * 1024,
  })) {
    const lines = `${unfinished}${text}`.split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (JSON.parse(line) && hash("sha256", line, "base64")) events++;
  }
  return events;
}

async function rateOf(work: () => Promise<number>): Promise<number> {
  const started = performance.now();
  return (await work()) / ((performance.now() - started) / 1000);
}

/** The file is many times the size of the heap that the command is allowed. */
async function verifyWithHeap(directory: string): Promise<string> {
  const heap = "--max-old-space-size=64";
  const { code, stderr } = await runCli(["audit", "verify", directory], { NODE_OPTIONS: heap });
  return code === 0 ? "passes" : `fails: ${stderr.slice(0, 80)}`;
}

function treeMicros(commits: readonly Commit[]): number {
  const nowhere = { tile: async () => undefined, saveTile: async () => {} };
  const tree = new PartitionTree({ async *read() {} }, 0, new Tiles(nowhere, []));
  const before = process.cpuUsage();
  for (const commit of commits) tree.take(commit);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / tree.size;
}

export const auditSuite: Suite = {
  name: "audit",
  about: "verifying a million events, against only reading, parsing and hashing the same file",
  long: true,
  async run({ quick }) {
    const events = quick ? 20_000 : 1_000_000;
    const sample = await realCommits();
    const directory = temporaryDirectory();
    await writeBundle(directory, { log: "bench", partitions: [repeated(sample, events)] });

    const baseline = await rateOf(() => readParseAndHash(join(directory, eventsFile(0))));
    const verifying = await rateOf(async () => {
      const result = await verifyBundle(await openBundle(directory));
      if (!result.ok) throw new Error(result.fault?.message);
      return result.events;
    });
    const capped = await verifyWithHeap(directory);
    return [
      {
        what: `Verify ${events.toLocaleString("en")} events`,
        measured: `${perSecond(verifying)} (${times(verifying / baseline)})`,
        baseline: `${perSecond(baseline)} read, parsed and hashed`,
        target: "0.33x",
        met: verifying >= baseline / 3,
      },
      {
        what: "Verify in a heap of 64 MiB",
        measured: capped,
        target: "passes",
        met: capped === "passes",
      },
      {
        what: "The live tree's CPU for an event",
        measured: `${treeMicros([...repeated(sample, events / 5)]).toFixed(1)} µs`,
      },
    ];
  },
};
