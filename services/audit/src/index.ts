import { defineService } from "@unitares/service";
import { eventIndex } from "./event-index.ts";
import { answerHistory } from "./history.ts";
import { releaseRule } from "./past/release.ts";
import { attachProofs } from "./proofs/attach.ts";
import { proofRules } from "./proofs/rules.ts";

export * from "./past/index.ts";
export { PartitionTree } from "./tree/partition-tree.ts";
export { Tiles } from "./tree/tiles.ts";
export { AUDIT_STREAM, createAuditStream } from "./tree/tree-store.ts";

export const auditService = defineService({
  name: "audit",
  stateVersion: 1,
  attach: [attachProofs],
  rules: [releaseRule, ...proofRules],
  projections: [eventIndex],
  answers: [answerHistory],
});
