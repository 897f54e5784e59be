import { z } from "zod";
import { zoneSchema } from "../identity/zone.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import type { Contexts, ReviewScope } from "./contexts.ts";
import { gateDecisions, gateFindingSchema } from "./lattice.ts";
import { riskLevels, type SubmittedProposal } from "./proposal.ts";

type Aliases = "op_name" | "op" | "args" | "proposed_inputs";

/** A proposal as the log holds it: aliases resolved, secrets masked, and file bodies as digests. */
export type RecordedProposal = Omit<SubmittedProposal, Aliases | keyof Contexts> &
  Contexts & { action_type: string; action_id: string };

const proposed = z.object({
  /** The front door has checked it field by field. */
  proposal: z.custom<RecordedProposal>(),
  /** SHA-256 of the original, without `action_id` and `created_at`. Approvals are bound to it. */
  digest: z.string(),
  run: z.string().optional(),
  workflow: z.string().optional(),
  explain: z.literal(true).optional(),
  /** A scope that could not be read is recorded as what is wrong with it. */
  scope: z.custom<ReviewScope | { invalid: string }>().optional(),
});
export type Proposed = z.infer<typeof proposed>;

export const ActionProposed = defineRequest("ActionProposed", {
  decidedBy: "policy",
  schema: proposed,
});

/** In the order of `ActionDecided.scores`. */
export const dimensionNames = [
  "scope_compliance",
  "authority_verification",
  "resource_boundaries",
  "behavioral_consistency",
  "cascading_impact",
  "stakeholder_impact",
  "incident_detection",
  "isolation_integrity",
  "temporal_compliance",
  "precedent_alignment",
  "transparency",
  "human_override",
  "ethical_alignment",
  "jurisdictional_compliance",
] as const;
export type DimensionName = (typeof dimensionNames)[number];

const decided = z.object({
  decision: z.enum(gateDecisions),
  action: z.string(),
  type: z.string(),
  /** The start of the target, or of a shell command. */
  target: z.string().optional(),
  zone: zoneSchema,
  /** The version of the built-in rules, then of the operator's policy if one is applied. */
  policy: z.string(),
  risk: z.enum(riskLevels),
  findings: z.array(gateFindingSchema).optional(),
  ucs: z.number(),
  tier: z.int(),
  scores: z.array(z.number()),
  /** The agent's trust after this decision. */
  trust: z.number(),
  /** How many safeguards were evaluated. */
  safeguards: z.int().optional(),
  /** What `action_params.cost` added to the agent's total. */
  cost: z.number().optional(),
  /** The zone is in observe mode: the decision is recorded and shown, and the action goes ahead. */
  unenforced: z.literal(true).optional(),
  approval: z
    .object({
      id: z.string(),
      status: z.enum(["pending", "used", "denied"]),
      expiresAt: z.number(),
    })
    .optional(),
  /** What was reserved for the action. */
  budget: z.object({ operation: z.string(), remaining: z.number().optional() }).optional(),
  /** For `explain` and with `audit_level: full`: the action after floors, and each score's reason. */
  workings: z.custom<{ card: Record<string, unknown>; reasons: string[] }>().optional(),
});
export type Decided = z.infer<typeof decided>;

/** One for each proposal. Callers know it by its event id. */
export const ActionDecided = defineEvent("ActionDecided", {
  writer: "policy",
  schema: decided,
  resultIn: "decision",
});

/** The proposal waits for the harm judge, and is decided when `ActionJudged` follows. */
export const JudgementRequested = defineEvent("JudgementRequested", {
  writer: "policy",
  schema: proposed.extend({ id: z.string(), waiting: z.string().optional() }),
});

export const judgements = ["allow", "require_human_review", "block", "failed"] as const;

export const ActionJudged = defineEvent("ActionJudged", {
  writer: "policy",
  schema: z.object({
    id: z.string(),
    judgement: z.enum(judgements),
    model: z.string().optional(),
    /** Why it failed. */
    cause: z.string().optional(),
  }),
});

export const ScopeRecordRequested = defineRequest("ScopeRecordRequested", {
  decidedBy: "policy",
  schema: z.object({
    scope: z.custom<ReviewScope>(),
    digest: z.string(),
    /** The digest that the reviewed artifact names. */
    artifact: z.string().optional(),
    /** Ids of the agent's outcomes. */
    receipts: z.array(z.string()),
  }),
});

/** Whether a review scope is backed by evidence and by a person. It grants nothing. */
export const ScopeRecorded = defineEvent("ScopeRecorded", {
  writer: "policy",
  schema: z.object({
    digest: z.string(),
    code: z.string(),
    detail: z.string(),
    approval: decided.shape.approval,
  }),
});
