import {
  archiveOrphansTool,
  OrphanSweepRequested,
  OrphansSwept,
  orphanAgents,
} from "@unitares/contracts";
import { Call } from "../calls/call.ts";
import { handle } from "../calls/handler.ts";

const MOST_LISTED = 50;

export const archiveOrphans = handle(archiveOrphansTool, async (args, call) => {
  const orphan = { idleMs: args.max_age_hours * 3_600_000, maxCheckIns: args.max_updates };
  if (!args.dry_run) {
    call.requireOperator("admin");
    const archived = await sweep(call, orphan);
    return {
      dry_run: false,
      archived_count: archived,
      would_archive_count: 0,
      would_archive_agents: [],
    };
  }
  const found = await call.askOwners(orphanAgents, { ...orphan, limit: MOST_LISTED });
  return {
    dry_run: true,
    archived_count: 0,
    would_archive_count: found.reduce((sum, { count }) => sum + count, 0),
    would_archive_agents: found
      .flatMap(({ agents }) => agents)
      .slice(0, MOST_LISTED)
      .map(({ id, name, checkIns }) => ({ id, label: name ?? null, updates: checkIns })),
  };
});

/** One decision archives a bounded number, so a large sweep takes several rounds. */
async function sweep(call: Call, orphan: { idleMs: number; maxCheckIns: number }): Promise<number> {
  const { door, principal, idempotencyKey: key } = call;
  let archived = 0;
  for (const partition of door.log.allPartitions) {
    for (let round = 0, more = true; more; round++) {
      const idempotency = key ? { scope: `sweep ${round}`, key, body: orphan } : undefined;
      const { data } = await new Call(door, { principal, idempotency }).submit(
        OrphanSweepRequested,
        { key: "orphans", partition },
        orphan,
        OrphansSwept,
      );
      archived += data.archived;
      more = data.more;
    }
  }
  return archived;
}
