import {
  type CleanupCandidate,
  cleanupCandidates,
  type DiscoveryAuthor,
  KNOWLEDGE_CLEANUP,
  KnowledgeCleaned,
  KnowledgeCleanupRequested,
  knowledgeAudit,
  knowledgeStats,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { type Arguments, filterIn } from "./arguments.ts";
import { operatorAsAuthor } from "./author.ts";
import { CONTENT_NOTICE, present } from "./presentation.ts";
import { PAGE } from "./reading.ts";

const CLEANED_AT_ONCE = 500;
const DAY_MS = 24 * 60 * 60 * 1000;

export async function stats(_: Arguments, call: Call) {
  const { total, status, type, severity, tag } = await call.ask(knowledgeStats, {});
  const counts = { by_status: status, by_type: type, by_severity: severity, top_tags: tag };
  return { stats: { total_discoveries: total, ...counts } };
}

export async function audit(args: Arguments, call: Call) {
  const { scope = "open", top_n = PAGE.usual } = args;
  const given = filterIn(args, call);
  const filter = {
    ...given,
    ...(scope === "open" && { status: given.status ?? "open" }),
    ...(scope === "all" && { includeRetired: true }),
    ...(scope === "by_agent" && { author: given.author ?? call.agent }),
  };
  const now = Date.now();
  const limit = Math.min(top_n, PAGE.most);
  const { buckets, stalest } = await call.ask(knowledgeAudit, { filter, limit, now });
  const daysSince = (ms: number) => Math.floor((now - ms) / DAY_MS);
  return {
    notice: CONTENT_NOTICE,
    audit: {
      scope,
      total_audited: Object.values(buckets).reduce((sum, count) => sum + count),
      buckets,
      top_stale: stalest.map((discovery) => ({
        ...present(discovery, {}),
        bucket: discovery.staleness,
        age_days: daysSince(discovery.createdAt),
        last_activity_days: daysSince(discovery.updatedAt),
      })),
    },
  };
}

export async function cleanup({ dry_run = true }: Arguments, call: Call) {
  const author = dry_run ? undefined : operatorAsAuthor(call);
  const wanted = { limit: CLEANED_AT_ONCE, now: Date.now() };
  const { total, candidates } = await call.ask(cleanupCandidates, wanted);
  const archived = author ? await archive(candidates, author, call) : candidates;
  const ephemeral = archived.filter((candidate) => candidate.ephemeral).length;
  return {
    cleanup_result: {
      dry_run,
      discoveries_archived: archived.length - ephemeral,
      ephemeral_archived: ephemeral,
      // The log keeps everything, so an archived discovery can always be reopened.
      discoveries_deleted: 0,
      discovery_ids: archived.map(({ id }) => id),
      remaining: total - candidates.length,
    },
  };
}

/** Every partition is told, even of nothing, so that a retry gets the first call's whole answer. */
async function archive(all: CleanupCandidate[], author: DiscoveryAuthor, call: Call) {
  const { log } = call.door;
  const answers = await Promise.all(
    log.allPartitions.map((partition) => {
      const candidates = all.filter(({ id }) => log.partitionOf(id) === partition);
      const target = { key: KNOWLEDGE_CLEANUP, partition };
      return call.submit(
        KnowledgeCleanupRequested,
        target,
        { author, candidates },
        KnowledgeCleaned,
      );
    }),
  );
  return answers.flatMap(({ data }) => data.archived);
}
