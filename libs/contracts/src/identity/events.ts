import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { zoneSchema } from "./zone.ts";

/** Granted only at onboarding, to names on the roster. */
export const residentTags = ["persistent", "autonomous"] as const;

const profile = z.object({
  name: z.string().optional(),
  modelType: z.string().optional(),
  clientHint: z.string().optional(),
  spawnReason: z.string().optional(),
  zone: zoneSchema,
  /** The name of the enrolment credential that admitted the agent. */
  enrolledBy: z.string().optional(),
});

export const OnboardingRequested = defineRequest("OnboardingRequested", {
  decidedBy: "identity",
  schema: profile.extend({
    /** The parent, proven by its secret or by a session or token of the given epoch. */
    parent: z.object({ id: z.string(), epoch: z.int().optional() }).optional(),
    /** The id comes from a caller's anchor, so finding the agent already there resumes it. */
    anchored: z.boolean(),
  }),
});

export const ResumeRequested = defineRequest("ResumeRequested", {
  decidedBy: "identity",
  schema: z.object({
    /** The epoch of the continuity token shown. Absent when the caller showed only the UUID. */
    tokenEpoch: z.int().optional(),
  }),
});

export const AgentUpdateRequested = defineRequest("AgentUpdateRequested", {
  decidedBy: "identity",
  schema: z.object({ tags: z.array(z.string()).optional(), notes: z.string().optional() }),
});

export const ArchiveRequested = defineRequest("ArchiveRequested", {
  decidedBy: "identity",
  schema: z.object({ reason: z.string() }),
});

export const OrphanSweepRequested = defineRequest("OrphanSweepRequested", {
  decidedBy: "identity",
  schema: z.object({ idleMs: z.number(), maxCheckIns: z.int() }),
});

export const RevocationRequested = defineRequest("RevocationRequested", {
  decidedBy: "identity",
  schema: z.object({ reason: z.string() }),
});

export const registrationStatus = z.enum(["registered", "not_on_roster", "no_roster_configured"]);

/** What a new session is made from. */
const admission = z.object({
  name: z.string().optional(),
  zone: zoneSchema,
  tags: z.array(z.string()),
  epoch: z.int(),
});

export const AgentOnboarded = defineEvent("AgentOnboarded", {
  writer: "identity",
  schema: profile.extend({
    tags: z.array(z.string()),
    registration: registrationStatus,
    parent: z.string().optional(),
    /** The first ancestor, or the agent itself. A whole lineage shares one partition. */
    root: z.string(),
  }),
});

export const SessionResumed = defineEvent("SessionResumed", {
  writer: "identity",
  schema: admission,
});

export const AgentUpdated = defineEvent("AgentUpdated", {
  writer: "identity",
  schema: z.object({ tags: z.array(z.string()), notes: z.string().optional() }),
});

export const AgentArchived = defineEvent("AgentArchived", {
  writer: "identity",
  schema: z.object({ reason: z.string(), operator: z.string().optional() }),
});

/** An archived agent resumed or checked in again. */
export const AgentRestored = defineEvent("AgentRestored", {
  writer: "identity",
  schema: z.object({}),
});

export const OrphansSwept = defineEvent("OrphansSwept", {
  writer: "identity",
  schema: z.object({ archived: z.int(), more: z.boolean() }),
});

export const SESSION_REVOKED =
  "An operator has revoked this session. Resume with identity(agent_uuid), or onboard again.";

/** Sessions and continuity tokens of an earlier epoch stop working, in every service. */
export const SessionsRevoked = defineEvent("SessionsRevoked", {
  writer: "identity",
  schema: z.object({ epoch: z.int(), reason: z.string(), operator: z.string().optional() }),
});

const identitySettings = z.object({
  residents: z.array(z.string()),
  /** Idle time after which an agent is archived. Zero switches archiving off. */
  archiveAfterMs: z.number(),
});

/** The owner records its settings before it decides by them, so a replay sees the same ones. */
export const IdentityConfigured = defineEvent("IdentityConfigured", {
  writer: "identity",
  schema: identitySettings,
});
