import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";

/** The key of every finding. One order lets them be numbered and deduplicated. */
export const FINDINGS = "findings";

export const findingSeverities = ["info", "low", "medium", "warning", "high", "critical"] as const;

const finding = z.object({
  type: z.string(),
  severity: z.enum(findingSeverities),
  message: z.string(),
  /** As the reporter named them. Nothing proves it. */
  agentId: z.string(),
  agentName: z.string(),
  /** Hashes of the reporter's `fingerprint` and `change_token`. */
  identity: z.string(),
  condition: z.string().optional(),
  fingerprint: z.string(),
  extra: z.record(z.string(), z.unknown()),
});

export const FindingReported = defineRequest("FindingReported", {
  decidedBy: "knowledge",
  schema: finding,
});

export const FindingRecorded = defineEvent("FindingRecorded", {
  writer: "knowledge",
  schema: finding.extend({ number: z.int(), at: z.number() }),
});

export const FindingRepeated = defineEvent("FindingRepeated", {
  writer: "knowledge",
  schema: z.object({ number: z.int() }),
});

/** What a host's hooks saw of a session. It is no check-in, and moves no state or verdict. */
const activity = z.object({
  /** A `runtime` one is keyed by its agent; a `substrate` one has none, and goes by its slot. */
  source: z.enum(["substrate", "runtime"]),
  kind: z.string(),
  toolCount: z.int(),
  toolDelta: z.int().optional(),
  windowSeconds: z.number().optional(),
  observedAt: z.string().optional(),
  excerpt: z.string().optional(),
  host: z.string().optional(),
  model: z.string().optional(),
  pluginVersion: z.string().optional(),
});

export const ActivityReported = defineRequest("ActivityReported", {
  decidedBy: "knowledge",
  schema: activity,
});

export const ActivityObserved = defineEvent("ActivityObserved", {
  writer: "knowledge",
  schema: activity,
});
