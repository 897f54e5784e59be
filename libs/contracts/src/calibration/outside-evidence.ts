import { z } from "zod";
import { fraction } from "../state-estimation/tools.ts";
import { outcomeTypes } from "./events.ts";

export const EVIDENCE_PATH = "/v1/evidence";

/** A result that something other than the agent saw, such as a CI run. */
export const outsideEvidenceSchema = z.object({
  agent_id: z.string(),
  outcome_type: z.enum(outcomeTypes),
  verification_source: z.enum(["external_signal", "server_observation"]).default("external_signal"),
  prediction_id: z.string().optional(),
  outcome_score: fraction.optional(),
  /** Where it comes from and what it found. The log keeps its start. */
  summary: z.string().max(10_000).optional(),
  /** A repeat with the same key counts once. */
  idempotency_key: z.string().max(200).optional(),
});

export type OutsideEvidence = z.input<typeof outsideEvidenceSchema>;
