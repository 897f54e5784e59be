import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import type { Refusal } from "../kit/refusal.ts";
import { evidenceSchema, readingSchema } from "../state-estimation/events.ts";

export const pauseSubActions = [
  "reject",
  "void_pause",
  "coherence_pause",
  "basin_pause",
  "risk_pause",
  "cirs_block",
] as const;
export const subActions = ["approve", "guide", ...pauseSubActions] as const;
export type SubAction = (typeof subActions)[number];

export function isPause(subAction: SubAction): boolean {
  return subAction !== "approve" && subAction !== "guide";
}

/** Something that the agent should know, such as a review that awaits it. It decides nothing. */
const noticeSchema = z.object({
  kind: z.string(),
  message: z.string(),
  /** The id of what it is about. */
  about: z.string().optional(),
});
export type Notice = z.infer<typeof noticeSchema>;

const verdictSchema = readingSchema.extend({
  model: z.int(),
  /** The version of the built-in rules, then of the operator's policy if one is applied. */
  policy: z.string(),
  /** How many of the agent's check-ins have been accepted, this one included. */
  checkIn: z.int(),
  subAction: z.enum(subActions),
  margin: z.enum(["settling", "comfortable", "tight", "warning", "critical"]),
  nearestEdge: z.enum(["risk", "coherence", "void", "oscillation"]).optional(),
  /** What was seen, and what to do. Both are absent from an approval. */
  reason: z.string().optional(),
  guidance: z.string().optional(),
  /** The zone is in observe mode: this pause is recorded and shown, and the agent goes on. */
  unenforced: z.literal(true).optional(),
  /** Observed successes that the agent still needs to end its probation. */
  probation: z.int().optional(),
  notices: z.array(noticeSchema).optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** One for each accepted check-in. */
export const VerdictIssued = defineEvent("VerdictIssued", {
  writer: "policy",
  schema: verdictSchema,
  resultIn: "subAction",
});

/** Each may also lift what those before it may. */
export const resumers = ["self", "peer", "operator"] as const;
export type Resumer = (typeof resumers)[number];

export const AgentPaused = defineEvent("AgentPaused", {
  writer: "policy",
  resultIn: "subAction",
  schema: z.object({
    /** Log time, in milliseconds. */
    at: z.number(),
    reason: z.string(),
    subAction: z.enum(pauseSubActions),
    /** The least authority that can lift the pause. */
    needs: z.enum(resumers),
    evidence: evidenceSchema.optional(),
    /** Set when an operator, and not a verdict, paused the agent. */
    operator: z.string().optional(),
  }),
});

export const AgentResumed = defineEvent("AgentResumed", {
  writer: "policy",
  resultIn: "by",
  schema: z.object({
    by: z.enum(resumers),
    /** The reflection, the resolution or the operator's reason. */
    reason: z.string(),
    operator: z.string().optional(),
    conditions: z.array(z.string()).optional(),
    /** Observed successes that end the probation; 0 when only an operator had paused the agent. */
    probation: z.int(),
    /** What the pause rested on. It keeps a head start. */
    evidence: evidenceSchema.optional(),
  }),
});

/** Answers a request to pause or resume an agent that is already in that state. */
export const StandingUnchanged = defineEvent("StandingUnchanged", {
  writer: "policy",
  schema: z.object({ paused: z.boolean() }),
});

export const OperatorPauseRequested = defineRequest("OperatorPauseRequested", {
  decidedBy: "policy",
  schema: z.object({ reason: z.string() }),
});

export const OperatorResumeRequested = defineRequest("OperatorResumeRequested", {
  decidedBy: "policy",
  schema: z.object({ reason: z.string() }),
});

export const RecoveryRequested = defineRequest("RecoveryRequested", {
  decidedBy: "policy",
  schema: z.object({
    route: z.enum(["quick", "review"]),
    /** The reason, or the reflection. */
    text: z.string(),
    conditions: z.array(z.string()).optional(),
  }),
});

export const waysOut: Readonly<Record<Resumer, string>> = {
  self: 'Work out the cause, then call self_recovery with action "review" and a reflection.',
  peer: "After repeated pauses a peer or an operator must resume you: call request_review.",
  operator: "Only an operator can resume you.",
};

export interface Pause {
  readonly pausedAt: number;
  readonly reason: string;
  readonly needs: Resumer;
}

/** How every service turns a paused agent away. */
export function pausedRefusal({ pausedAt, reason, needs }: Pause): Refusal {
  return {
    code: "AGENT_PAUSED",
    message: `This agent is paused. ${reason} ${waysOut[needs]} Outcomes can still be recorded.`,
    details: {
      status: "paused",
      paused_at: new Date(pausedAt).toISOString(),
      recovery: { needs, hint: waysOut[needs] },
    },
  };
}

export const unknownAgentRefusal: Refusal = {
  code: "NOT_FOUND",
  message: "No agent has this id. Call onboard to get an identity.",
};
