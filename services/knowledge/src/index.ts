import {
  cleanupCandidates,
  discoveryDetails,
  discoveryStatus,
  knowledgeAudit,
  knowledgeStats,
  listDiscoveries,
  priorWork,
  searchDiscoveries,
} from "@unitares/contracts";
import { defineService, fromMemory, fromProjection } from "@unitares/service";
import { detailsOf } from "./discoveries/details.ts";
import { library } from "./discoveries/projection.ts";
import { newestFirst } from "./discoveries/reading.ts";
import { discoveryRules, heads } from "./discoveries/rules.ts";
import { audit, findCleanupCandidates, stats } from "./discoveries/upkeep.ts";
import { findPriorWork, search } from "./search/search.ts";

export const knowledgeService = defineService({
  name: "knowledge",
  stateVersion: 1,
  rules: [...discoveryRules],
  projections: [library],
  answers: [
    fromMemory(discoveryStatus, ({ id }, state) => state.get(heads, id)?.status ?? null),
    fromProjection(searchDiscoveries, library, search),
    fromProjection(priorWork, library, findPriorWork),
    fromProjection(listDiscoveries, library, newestFirst),
    fromProjection(discoveryDetails, library, detailsOf),
    fromProjection(knowledgeStats, library, stats),
    fromProjection(knowledgeAudit, library, audit),
    fromProjection(cleanupCandidates, library, findCleanupCandidates),
  ],
});
