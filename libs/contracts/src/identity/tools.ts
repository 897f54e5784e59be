import { z } from "zod";
import { defineTool } from "../kit/tool.ts";
import { agentStatuses } from "./queries.ts";
import { zoneSchema } from "./zone.ts";

const label = z.string().trim().max(200);

const minting = {
  name: label.optional(),
  force_new: z.boolean().default(false).describe("Always mint a new identity"),
  parent_agent_id: z.string().max(600).optional().describe("The parent's uuid, for a subagent"),
  spawn_reason: label.optional(),
  model_type: label.optional(),
  client_hint: label.optional(),
};

const unusedByIdentity = [
  "initial_state",
  "thread_id",
  "process_fingerprint",
  "trajectory_signature",
  "response_mode",
];

export const onboardTool = defineTool({
  name: "onboard",
  aliases: [
    { name: "start_session", lists: ["name", "force_new", "parent_agent_id", "spawn_reason"] },
  ],
  description:
    "Call once, first, to get an identity. Pass the returned client_session_id on every later call. Keep uuid secret: it resumes you through identity.",
  service: "identity",
  access: "anyone",
  writes: true,
  input: z.object({
    ...minting,
    zone: zoneSchema.optional().describe("Only to ask for a stricter zone"),
    orchestrated: z
      .boolean()
      .default(false)
      .describe("Treat client_session_id as your own anchor: the same anchor, the same identity"),
  }),
  ignores: [...unusedByIdentity, "resume"],
});

export const identityTool = defineTool({
  name: "identity",
  description:
    "Resume an identity with agent_uuid (and continuity_token if you have one), or see whose session you hold. With no arguments it mints a new identity.",
  service: "identity",
  access: "anyone",
  writes: true,
  input: z.object({
    agent_uuid: z.string().max(100).optional(),
    continuity_token: z.string().max(600).optional(),
    resume: z.boolean().optional(),
    ...minting,
  }),
  ignores: unusedByIdentity,
});

export const agentTool = defineTool({
  name: "agent",
  description:
    "Read an agent's record (get), list agents, or change your own tags and notes (update). certificate gives your birth certificate. Only operators pause, resume, archive or revoke.",
  service: "identity",
  access: {
    get: "anyone",
    list: "anyone",
    update: "anyone",
    certificate: "anyone",
    renew_certificate: "anyone",
    revoke_certificate: "admin",
    pause: "approver",
    resume: "approver",
    archive: "admin",
    revoke: "admin",
  },
  writes: true,
  input: z.object({
    action: z
      .enum([
        "get",
        "list",
        "update",
        "pause",
        "resume",
        "archive",
        "revoke",
        "certificate",
        "renew_certificate",
        "revoke_certificate",
      ])
      .default("get"),
    agent_id: z.string().max(100).optional().describe("Defaults to you"),
    tags: z.array(z.string().trim().min(1).max(64)).max(32).optional(),
    notes: z.string().max(2000).optional(),
    reason: z.string().max(1000).optional(),
    status: z.enum(agentStatuses).optional(),
    parent_agent_id: z.string().max(100).optional().describe("List only this agent's children"),
    limit: z.int().min(1).max(500).default(50),
    cursor: z.string().max(100).optional(),
  }),
});

export const archiveOrphansTool = defineTool({
  name: "archive_orphan_agents",
  description:
    "Preview the idle, barely used agents that could be archived. Only an operator may set dry_run to false.",
  service: "identity",
  access: "anyone",
  writes: true,
  input: z.object({
    dry_run: z.boolean().default(true),
    max_age_hours: z.number().min(0).max(87_600).default(6).describe("Idle at least this long"),
    max_updates: z.int().min(0).default(3).describe("With at most this many check-ins"),
  }),
});
