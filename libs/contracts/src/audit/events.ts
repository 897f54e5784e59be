import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";

/** Part of the log: one agent's events, a span of log time in milliseconds, or both. */
export const selectionSchema = z.object({
  agent: z.string().optional(),
  /** With an agent: also the fleet's settings and commands, which its decisions depend on. */
  fleet: z.literal(true).optional(),
  since: z.number().optional(),
  until: z.number().optional(),
});
export type Selection = z.infer<typeof selectionSchema>;

export const ExportRequested = defineRequest("ExportRequested", {
  decidedBy: "audit",
  schema: selectionSchema,
});

/** Written before the first byte of an export leaves the server. */
export const ExportRecorded = defineEvent("ExportRecorded", {
  writer: "audit",
  schema: selectionSchema.extend({ operator: z.string() }),
});

/** `note` is signed by the older key, and names the key that follows it. */
export const AuditKeyRotated = defineEvent("AuditKeyRotated", {
  writer: "audit",
  schema: z.object({ note: z.string() }),
});

/** The operator has accepted that the log no longer holds the history that `note` signed. */
export const CheckpointAbandoned = defineEvent("CheckpointAbandoned", {
  writer: "audit",
  schema: z.object({ note: z.string() }),
});

/** Which release runs from here on, so that a later one can say who can replay these decisions. */
export const ReleaseRecorded = defineEvent("ReleaseRecorded", {
  writer: "audit",
  schema: z.object({ release: z.string(), versions: z.record(z.string(), z.string()) }),
});
