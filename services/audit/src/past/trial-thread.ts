import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type PolicyTrial, REPLAY_MS } from "@unitares/contracts";
import { type EventLog, type StoredCommit, UnavailableError } from "@unitares/event-log";

const HEAP_MB = 512;
const GRACE_MS = 5000;

/** What the trial's thread starts with. It posts one `TrialResult`. */
export interface TrialWork {
  /** The text of the policy file. */
  readonly policy: string;
  readonly history: ReadableStream<StoredCommit[]>;
}

export type TrialResult = PolicyTrial | { refused: string };

/** Tries a policy on a thread of its own, which takes commits no faster than it can decide them. */
export async function runTrial(
  log: Pick<EventLog, "allPartitions" | "head" | "read">,
  entry: URL,
  policy: string,
  readingMs = REPLAY_MS,
): Promise<TrialResult> {
  const heads = await Promise.all(log.allPartitions.map((partition) => log.head(partition)));
  const deadline = performance.now() + readingMs;
  const over = new AbortController();
  let complete = true;

  async function* read(): AsyncGenerator<StoredCommit[]> {
    for (const [partition, to] of heads.entries()) {
      // Each partition gets its share of the time, so that a cut trial still sees all of the fleet.
      const stopAt =
        performance.now() + (deadline - performance.now()) / (heads.length - partition);
      for await (const commits of log.read({ partition, from: 1, to })) {
        yield commits.map(({ sequence, timestamp, writer, text }) => {
          return { partition, sequence, timestamp, writer, text };
        });
        if (over.signal.aborted) return;
        if (performance.now() < stopAt || commits.at(-1)?.sequence === to) continue;
        complete = false;
        break;
      }
    }
  }

  const commits = read();
  const work: TrialWork = { policy, history: ReadableStream.from(commits) };
  const worker = new Worker(entry, {
    workerData: work,
    transferList: [work.history],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    const signal = AbortSignal.timeout(REPLAY_MS + GRACE_MS);
    const [result] = (await once(worker, "message", { signal })) as [TrialResult];
    return "refused" in result ? result : { ...result, complete };
  } catch (cause) {
    const advice = 'Export the log, and run "unitares audit replay --policy".';
    throw new UnavailableError(`The trial could not be finished here. ${advice}`, { cause });
  } finally {
    over.abort();
    await Promise.all([worker.terminate(), commits.return(undefined)]);
  }
}
