import { FLEET, type LeafRun, type Selection } from "@unitares/contracts";
import { consistencyProof, cover } from "@unitares/merkle";
import type { Replica } from "@unitares/service";
import { eventsWithin } from "../browse.ts";
import type { PartitionTree, Stretch } from "../tree/partition-tree.ts";
import { compareOffsets } from "../tree/span.ts";

/** A proof after each run narrows down even an edit whose hashes were recomputed. */
const RUN_LEAVES = 4096;
const RUNS = 4;
const AGENT_EVENTS = 32;

type Wanted = Selection & { readonly from: number; readonly size: number };

/** Says which leaves an export takes next. The front door reads them from the log itself. */
export async function nextRuns(wanted: Wanted, tree: PartitionTree, replica: Replica) {
  const { nodes } = tree;
  const { agent, size } = wanted;
  const stretches = agent
    ? await ofAgent(agent, wanted, tree, replica)
    : await inTime(wanted, tree);
  const runs: LeafRun[] = [];
  let { from } = wanted;
  for (const [start, end] of stretches) {
    const isProved = !agent || end === stretches.at(-1)?.[1];
    runs.push({
      omitted: await cover(nodes, from, start),
      leaf: start,
      count: end - start,
      first: (await tree.leaf(start)).offset,
      to: (await tree.leaf(end - 1)).offset[0],
      proof: isProved ? await consistencyProof(nodes, end, size) : [],
    });
    from = end;
  }
  return { runs, rest: runs.length > 0 ? [] : await cover(nodes, from, size) };
}

async function inTime(wanted: Wanted, tree: PartitionTree) {
  const [first, last] = await tree.during(wanted);
  const stop = Math.min(last, wanted.size);
  const stretches: Stretch[] = [];
  for (let start = Math.max(wanted.from, first); start < stop && stretches.length < RUNS; ) {
    const end = Math.min(stop, start - (start % RUN_LEAVES) + RUN_LEAVES);
    stretches.push([start, end]);
    start = end;
  }
  return stretches;
}

async function ofAgent(agent: string, wanted: Wanted, tree: PartitionTree, replica: Replica) {
  const [first, last] = await tree.during(wanted);
  const stop = Math.min(last, wanted.size);
  const nextOf = (key: string, start: number) =>
    eventsWithin([start, stop], { key, order: "oldest", limit: AGENT_EVENTS }, tree, replica);
  const positions = [
    ...(await nextOf(agent, Math.max(wanted.from, first))),
    // Settings from before the span still hold within it.
    ...(wanted.fleet ? await nextOf(FLEET, wanted.from) : []),
  ];
  const offsets = positions.map(({ sequence, index }) => [sequence, index] as const);
  const stretches: Stretch[] = [];
  for (const offset of offsets.sort(compareOffsets).slice(0, AGENT_EVENTS)) {
    const leaf = await tree.indexOf(offset);
    const open = stretches.at(-1);
    if (open && leaf <= open[1]) open[1] = leaf + 1;
    else stretches.push([leaf, leaf + 1]);
  }
  return stretches;
}
