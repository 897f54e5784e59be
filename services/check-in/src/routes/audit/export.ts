import {
  BUNDLE_FORMAT,
  type ExportedTree,
  formatEntry,
  leavesOf,
  markerLine,
  selectsAll,
} from "@unitares/audit-bundle";
import {
  auditKeys,
  ExportRecorded,
  ExportRequested,
  FLEET,
  type LeafRun,
  nextExportRuns,
  positionId,
  proveConsistency,
  type Selection,
  sealExport,
  VERSION,
} from "@unitares/contracts";
import { type Commit, type EventLog, UnavailableError } from "@unitares/event-log";
import { Frontier, hashLeaf } from "@unitares/merkle";
import { logger } from "@unitares/telemetry";
import type { Call } from "../../calls/call.ts";
import { Refused } from "../../calls/refused.ts";
import { granted } from "../../tools/audit/arguments.ts";
import { inPartition, latestCheckpoint } from "../../tools/audit/proofs.ts";

/** An export may outlast a change of owner, and an agent's waits for the database to catch up. */
const PATIENT = { attemptMs: 20_000, timeoutMs: 45_000 };

interface Source {
  readonly partition: number;
  readonly note: string;
  readonly size: number;
  readonly anchored: readonly number[];
}

/** Records the export, and then fixes the checkpoints, so that a whole export holds its own record. */
export async function beginExport(
  call: Call,
  selection: Selection,
  anchors: readonly { partition: number; size: number }[],
): Promise<AsyncGenerator<string>> {
  const { log } = call.door;
  const { position } = await call.submit(ExportRequested, FLEET, selection, ExportRecorded);
  const partitions = selection.agent ? [log.partitionOf(selection.agent)] : log.allPartitions;
  const sources = partitions.map(async (partition) => {
    const { anchored, ...latest } = await latestCheckpoint(call, partition);
    const given = anchors.filter((each) => each.partition === partition).map(({ size }) => size);
    return { partition, ...latest, anchored: [...new Set([...anchored, ...given])] };
  });
  return linesOf(call, selection, await Promise.all(sources), positionId("e", position));
}

async function* linesOf(call: Call, selection: Selection, sources: Source[], record: string) {
  const { id: log, partitions } = call.door.log;
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  const trees: ExportedTree[] = [];
  let before = 0;
  try {
    for (const source of sources) {
      yield markerLine({ partition: source.partition, before, total });
      trees.push(yield* treeLines(call, selection, source));
      before += source.size;
    }
    const about = { log, partitions, release: VERSION, record, selection };
    const keys = await call.askOwner(auditKeys, FLEET, null);
    const held = trees.map(({ checkpoint, events, picked }) => ({ checkpoint, events, picked }));
    const seal = await call.askOwner(sealExport, FLEET, { ...about, trees: held });
    yield markerLine({ manifest: { format: BUNDLE_FORMAT, ...about, ...keys, trees, seal } });
  } catch (err) {
    // The status has long been sent, so the reason has to travel in the stream.
    const isForCaller = err instanceof Refused || err instanceof UnavailableError;
    if (!isForCaller) logger.error({ err, record }, "An export failed");
    yield markerLine({ error: isForCaller ? err.message : "The server's log has the cause." });
  }
}

async function* treeLines(
  call: Call,
  selection: Selection,
  source: Source,
): AsyncGenerator<string, ExportedTree> {
  const { partition, note: checkpoint, size } = source;
  const picked = selectsAll(selection) ? undefined : new Frontier();
  for (let [from, events] = [0, 0]; ; ) {
    const wanted = { ...selection, from, size };
    const asked = call.askOwner(nextExportRuns, inPartition(partition), wanted, PATIENT);
    const { runs, rest: omitted } = granted(await asked);
    if (runs.length === 0) {
      const links = picked ? await linksTo(source, call) : [];
      return { partition, checkpoint, events, picked: picked?.root, omitted, links };
    }
    for (const run of runs) {
      yield* runLines(commitsOf(run, partition, call.door.log), run, picked);
      events += run.count;
      from = run.leaf + run.count;
    }
  }
}

async function* commitsOf({ first: [from], to }: LeafRun, partition: number, log: EventLog) {
  const only = from === to && (await log.commit(partition, from));
  if (only) yield [only];
  else yield* log.read({ partition, from, to });
}

async function* runLines(batches: AsyncIterable<Commit[]>, run: LeafRun, picked?: Frontier) {
  const last = run.leaf + run.count - 1;
  let leaf = run.leaf;
  for await (const commits of batches) {
    let text = "";
    for (const commit of commits) {
      const start = commit.sequence === run.first[0] ? run.first[1] : 0;
      for (const hashed of leavesOf(commit).slice(start, start + last + 1 - leaf)) {
        const hash = hashLeaf(hashed);
        const omitted = leaf === run.leaf ? run.omitted : undefined;
        text += formatEntry(hashed, {
          leaf,
          hash,
          omitted,
          proof: leaf === last ? run.proof : undefined,
        });
        picked?.append(hash);
        leaf++;
      }
    }
    yield text;
  }
  if (leaf <= last) throw new UnavailableError(`The log has changed before commit ${run.to}.`);
}

async function linksTo({ partition, size, anchored }: Source, call: Call) {
  const links: ExportedTree["links"] = [];
  for (const from of anchored.filter((each) => each > 0 && each < size)) {
    const answer = await call.askOwner(proveConsistency, inPartition(partition), { from, size });
    links.push({ size: from, ...granted(answer) });
  }
  return links;
}
