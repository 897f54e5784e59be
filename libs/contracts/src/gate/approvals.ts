import { z } from "zod";
import { zoneSchema } from "../identity/zone.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { RecordedProposal } from "./events.ts";
import {
  type GateDecision,
  type GateFinding,
  gateDecisions,
  gateFindingSchema,
} from "./lattice.ts";

/** An approval's id is `positionId(APPROVAL_ID, ...)`, which names its partition. */
export const APPROVAL_ID = "ap";

export const approvalStatuses = ["pending", "approved", "denied", "expired", "used"] as const;
export type ApprovalStatus = (typeof approvalStatuses)[number];

/** An action is held for a person. Like every approval event, its key is the agent. */
export const ApprovalOpened = defineEvent("ApprovalOpened", {
  writer: "policy",
  schema: z.object({
    id: z.string(),
    digest: z.string(),
    policy: z.string(),
    agentName: z.string().optional(),
    zone: zoneSchema,
    decision: z.enum(gateDecisions),
    /** What an approval would lift. */
    findings: z.array(gateFindingSchema),
    proposal: z.custom<RecordedProposal>(),
    expiresAt: z.number(),
  }),
});

export const ApprovalRuled = defineRequest("ApprovalRuled", {
  decidedBy: "policy",
  schema: z.object({ id: z.string(), approve: z.boolean(), reason: z.string().optional() }),
});

const ruling = z.object({
  id: z.string(),
  operator: z.string(),
  reason: z.string().optional(),
  /** Until then an approval can be used, and a denial refuses the same action. */
  expiresAt: z.number(),
});

export const ApprovalGranted = defineEvent("ApprovalGranted", { writer: "policy", schema: ruling });
export const ApprovalDenied = defineEvent("ApprovalDenied", { writer: "policy", schema: ruling });

/** It can no longer be given or used. */
export const ApprovalExpired = defineEvent("ApprovalExpired", {
  writer: "policy",
  schema: z.object({ id: z.string(), reason: z.string() }),
});

export const ApprovalUsed = defineEvent("ApprovalUsed", {
  writer: "policy",
  schema: z.object({ id: z.string() }),
});

export interface ApprovalRecord {
  readonly id: string;
  readonly status: ApprovalStatus;
  readonly agent_id: string;
  readonly agent_name: string | null;
  readonly zone: string;
  readonly decision: GateDecision;
  readonly findings: readonly GateFinding[];
  readonly proposal: RecordedProposal;
  readonly digest: string;
  readonly opened_at: string;
  readonly expires_at: string;
  readonly decided_by: string | null;
  readonly reason: string | null;
}

/** Pending approvals come oldest first, and others newest first. */
export const approvalQueue = replicaQuery<
  { status?: ApprovalStatus; agent?: string; id?: string; limit: number },
  { total: number; approvals: ApprovalRecord[] }
>("policy", "approval-queue");

/** Answers as soon as the approval is no longer pending. Null if the agent has none with this id. */
export const approvalOutcome = ownerQuery<
  { agent: string; id: string; waitMs: number },
  { status: ApprovalStatus; reason?: string; expiresAt: number } | null
>("policy", "approval-outcome");
