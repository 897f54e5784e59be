import { AuditKeyRotated, ExportRecorded, ExportRequested } from "@unitares/contracts";
import { answer, decide, defineTable, evolve } from "@unitares/event-log";

/** Keyed by the note itself: Ed25519 signs the same text the same way every time. */
export const successions = defineTable<true>("successions");

export const proofRules = [
  decide(ExportRequested, ({ data, by }) => [
    answer(ExportRecorded, { ...data, operator: by?.operator ?? "unknown" }),
  ]),
  evolve(AuditKeyRotated, ({ data }, state) => state.set(successions, data.note, true)),
];
