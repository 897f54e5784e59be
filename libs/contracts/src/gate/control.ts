import { z } from "zod";
import type { Zone } from "../identity/zone.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { ownerQuery, replicaQuery } from "../kit/query.ts";
import { type GateProfile, gateProfiles, type Policy, type PolicyReading } from "./policy.ts";

export const severities = ["LOW", "MEDIUM", "HIGH", "CRITICAL"] as const;
export const haltScopes = ["action", "workflow", "fleet"] as const;

const grounds = z.object({ reason: z.string(), severity: z.enum(severities) });

export const SuspensionRequested = defineRequest("SuspensionRequested", {
  decidedBy: "policy",
  schema: grounds,
});

/** The agent and its subagents stop until an operator reinstates it. Halting one agent does this. */
export const AgentSuspended = defineEvent("AgentSuspended", {
  writer: "policy",
  schema: grounds.extend({
    id: z.string(),
    at: z.number(),
    /** Set when an operator, and not the gate, suspended the agent. */
    operator: z.string().optional(),
  }),
});

export const ReinstatementRequested = defineRequest("ReinstatementRequested", {
  decidedBy: "policy",
  schema: z.object({ reason: z.string() }),
});

export const AgentReinstated = defineEvent("AgentReinstated", {
  writer: "policy",
  schema: z.object({ reason: z.string(), operator: z.string(), trust: z.number() }),
});

const haltTarget = z.object({
  scope: z.enum(haltScopes),
  /** The action's or the workflow's id. */
  target: z.string().optional(),
});
export type HaltTarget = z.infer<typeof haltTarget>;

export const HaltRequested = defineRequest("HaltRequested", {
  decidedBy: "policy",
  schema: haltTarget.extend(grounds.shape),
});

const halt = haltTarget.extend({
  ...grounds.shape,
  id: z.string(),
  at: z.number(),
  operator: z.string(),
});
export type Halt = z.infer<typeof halt>;

/** It stands until it is lifted, and takes the place of an earlier halt of the same target. */
export const HaltImposed = defineEvent("HaltImposed", {
  writer: "policy",
  fleet: true,
  schema: halt,
});

export const HaltLiftRequested = defineRequest("HaltLiftRequested", {
  decidedBy: "policy",
  schema: haltTarget.extend({ reason: z.string() }),
});

export const HaltLifted = defineEvent("HaltLifted", {
  writer: "policy",
  fleet: true,
  schema: haltTarget.extend({ id: z.string(), reason: z.string(), operator: z.string() }),
});

const checkedPolicy = z.object({
  /** SHA-256 of the policy as canonical JSON, so comments and layout do not count. */
  digest: z.string(),
  policy: z.custom<Policy>(),
});

/** Only a file that has passed `checkPolicy` reaches the log. */
export const PolicySubmitted = defineRequest("PolicySubmitted", {
  decidedBy: "policy",
  schema: checkedPolicy,
});

/** `UNITARES_POLICY_FILE` as an owner read it at start, recorded whenever the file has changed. */
export const PolicyFileLoaded = defineEvent("PolicyFileLoaded", {
  writer: "policy",
  schema: checkedPolicy,
});

/** The whole policy, in place of the one before. Versions count from 1. */
export const PolicyApplied = defineEvent("PolicyApplied", {
  writer: "policy",
  fleet: true,
  schema: checkedPolicy.extend({ version: z.int(), operator: z.string() }),
});

export const PolicyUnchanged = defineEvent("PolicyUnchanged", {
  writer: "policy",
  schema: z.object({ version: z.int(), digest: z.string() }),
});

const deployment = z.object({
  /** From the environment. A policy's own `profile` comes first. */
  profile: z.enum(gateProfiles).optional(),
  /** The harm judge's model. */
  judge: z.string().optional(),
  /** A policy file is set, so nothing is allowed before a policy has reached the partition. */
  needsPolicy: z.literal(true).optional(),
  protectedPaths: z.array(z.string()),
  governorPorts: z.array(z.int()),
});
export type GateDeployment = z.infer<typeof deployment>;

/** The owner records its settings before it decides by them, so a replay sees the same ones. */
export const GateConfigured = defineEvent("GateConfigured", {
  writer: "policy",
  schema: deployment,
});

export interface Interrupt {
  readonly id: string;
  readonly scope: HaltTarget["scope"] | "agent";
  readonly reason: string;
  readonly severity: (typeof severities)[number];
  readonly at: number;
}

/** Answers as soon as anything stops the agent, the workflow or the action. */
export const interruptsOf = ownerQuery<
  { agent: string; workflow?: string; action?: string; waitMs: number },
  Interrupt[]
>("policy", "interrupts");

export interface GateStanding {
  readonly name: string | null;
  readonly zone: Zone;
  readonly mode: "enforce" | "observe";
  readonly trust: number;
  readonly actions: number;
  readonly drift: number;
  /** Serious blocks since the last action that was not one. */
  readonly serious_in_a_row: number;
  readonly certificate: "none" | "valid" | "expired" | "revoked";
  readonly interrupts: readonly Interrupt[];
  readonly pending_approvals: readonly string[];
}

/** Null for an agent that never onboarded. */
export const gateStanding = ownerQuery<{ agent: string }, GateStanding | null>(
  "policy",
  "gate-standing",
);

export interface GateStatus {
  /** 0 until a policy is applied. */
  readonly version: number;
  readonly digest: string | null;
  readonly policy: Policy;
  readonly profile: GateProfile;
  readonly judge: string | null;
  readonly halts: readonly Halt[];
}

/** Any partition can answer; partition 0 is the first to know. */
export const gateStatus = ownerQuery<Record<string, never>, GateStatus>("policy", "gate-status");

export const checkPolicy = replicaQuery<{ source: string }, PolicyReading>(
  "policy",
  "check-policy",
);
