import {
  cleanupCandidates,
  discoveryDetails,
  discoveryStatus,
  knowledgeAudit,
  knowledgeStats,
  listDiscoveries,
  priorWork,
} from "@unitares/contracts";
import { defineService, fromMemory, fromProjection, fromReplica } from "@unitares/service";
import { detailsOf } from "./discoveries/details.ts";
import { library } from "./discoveries/projection.ts";
import { newestFirst } from "./discoveries/reading.ts";
import { discoveryRules, heads } from "./discoveries/rules.ts";
import { audit, findCleanupCandidates, stats } from "./discoveries/upkeep.ts";
import { attachSearch } from "./meaning/attach.ts";
import { observationRules } from "./observations/rules.ts";
import { findPriorWork } from "./search/search.ts";

export const knowledgeService = defineService({
  name: "knowledge",
  stateVersion: 1,
  rules: [...discoveryRules, ...observationRules],
  projections: [library],
  answers: [
    fromMemory(discoveryStatus, ({ id }, state) => state.get(heads, id)?.status ?? null),
    fromReplica(priorWork, ({ text }, replica) =>
      replica.peek(library, (db) => findPriorWork(text, db)),
    ),
    fromProjection(listDiscoveries, library, newestFirst),
    fromProjection(discoveryDetails, library, detailsOf),
    fromProjection(knowledgeStats, library, stats),
    fromProjection(knowledgeAudit, library, audit),
    fromProjection(cleanupCandidates, library, findCleanupCandidates),
  ],
  attach: [attachSearch],
});
