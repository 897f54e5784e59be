import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Bundle, openBundle } from "@unitares/audit-bundle";
import { type ServiceName, serviceNames, VERSION } from "@unitares/contracts";
import { type ReplayReport, reportOf, type Share, type Tally } from "@unitares/replay";
import { partitionsOf } from "./bundle-history.ts";
import type { ShareMessage, ShareWork } from "./confirm-shares.ts";

/** Below this, starting a thread takes longer than the work that it would save. */
const EVENTS_PER_THREAD = 50_000;
/** Roomy enough that events are folded and dropped before a collection has to move them. */
const NURSERY_MB = 48;

/** The estimator is about half of the work, so it is what a second thread takes from a partition. */
const HALVES: readonly ServiceName[][] = [
  ["state-estimation"],
  serviceNames.filter((name) => name !== "state-estimation"),
];

export interface ReplayOptions {
  /** By default, as many as there are cores and work for. */
  readonly threads?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Decides a bundle's history again with this release's rules. It does not check the hashes. */
export async function replayBundle(
  path: string,
  options: ReplayOptions = {},
): Promise<ReplayReport> {
  const bundle = await openBundle(path);
  const useful = Math.max(1, Math.floor(bundle.events / EVENTS_PER_THREAD));
  const { threads = Math.min(availableParallelism(), useful), onProgress } = options;
  const loads = divide(bundle, threads);
  const total = loads.flat().reduce((sum, { partition }) => sum + sizeOf(bundle, partition), 0);
  let done = 0;
  const advance = (events: number) => {
    done += events;
    onProgress?.(Math.round((done / total) * bundle.events), bundle.events);
  };

  if (loads.length <= 1) {
    const { confirmShares } = await import("./confirm-shares.ts");
    return reportOf(await confirmShares(bundle, loads.flat(), advance), VERSION);
  }
  await using workers = new AsyncDisposableStack();
  const tallies = await Promise.all(
    loads.map((shares) => onThread({ path: bundle.directory, shares }, advance, workers)),
  );
  return reportOf(tallies.flat(), VERSION);
}

function sizeOf({ manifest }: Bundle, partition: number): number {
  return manifest.trees.find((tree) => tree.partition === partition)?.events ?? 0;
}

/** Each thread's shares: the largest first, each to the thread that has the least so far. */
function divide(bundle: Bundle, threads: number): Share[][] {
  const { selection } = bundle.manifest;
  const partitions = partitionsOf(bundle).sort((a, b) => sizeOf(bundle, b) - sizeOf(bundle, a));
  const groups = threads > partitions.length ? HALVES : [serviceNames];
  const loads = Array.from({ length: threads }, () => ({ events: 0, shares: [] as Share[] }));
  for (const partition of partitions) {
    for (const services of groups) {
      const least = loads.reduce((best, load) => (load.events < best.events ? load : best));
      least.events += 1 + sizeOf(bundle, partition);
      least.shares.push({ partition, services, selection });
    }
  }
  return loads.map(({ shares }) => shares).filter((shares) => shares.length > 0);
}

async function onThread(
  work: ShareWork,
  advance: (events: number) => void,
  workers: AsyncDisposableStack,
): Promise<Tally[]> {
  const worker = new Worker(new URL("./replay-worker.ts", import.meta.url), {
    workerData: work,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  workers.use(worker);
  const messages = on(worker, "message", { close: ["exit"] }) as AsyncIterable<[ShareMessage]>;
  for await (const [message] of messages) {
    if (typeof message !== "number") return message;
    advance(message);
  }
  throw new Error("A replay thread ended without a result.");
}
