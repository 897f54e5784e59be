import { z } from "zod";
import { defineTool } from "../kit/tool.ts";

export const historyTool = defineTool({
  name: "history",
  description:
    "Page through the events recorded about you. An operator may name any agent. Pass next_cursor as cursor for the next page.",
  service: "audit",
  access: "anyone",
  writes: false,
  input: z.object({
    agent_id: z.string().max(100).optional(),
    types: z.array(z.string().max(100)).max(50).optional().describe("Such as VerdictIssued"),
    order: z.enum(["newest", "oldest"]).default("newest"),
    limit: z.int().min(1).max(500).default(50),
    cursor: z.string().max(100).optional(),
  }),
});

export const AUDIT_KEY_PATH = "/v1/audit/key";
export const AUDIT_ANCHOR_PATH = "/v1/audit/anchor";
export const AUDIT_EXPORT_PATH = "/v1/audit/export";

const time = z.string().max(40).optional();

export const exportRequestSchema = z.object({
  agent_id: z.string().max(100).optional(),
  with_fleet: z.boolean().default(false),
  since: time,
  until: time,
  /** Older anchors that a partial export should prove that it extends. */
  anchors: z
    .array(z.object({ partition: z.int().min(0), size: z.int().min(0) }))
    .max(1024)
    .default([]),
});

export const auditTool = defineTool({
  name: "audit",
  description:
    "events: browse the fleet's events. explain: the chain behind event id. state: agent_id as it was at a time. anchor: signed checkpoints. prove: inclusion of event id. consistency: from tree size `from` of a partition. try_policy: what a policy file would have decided. Times are ISO 8601.",
  service: "audit",
  access: {
    events: "viewer",
    explain: "viewer",
    state: "viewer",
    anchor: "viewer",
    prove: "viewer",
    consistency: "viewer",
    try_policy: "auditor",
  },
  writes: false,
  input: z.object({
    action: z.enum(["events", "explain", "state", "anchor", "prove", "consistency", "try_policy"]),
    id: z.string().max(100).optional(),
    agent_id: z.string().max(100).optional(),
    types: z.array(z.string().max(100)).max(50).optional(),
    since: time,
    until: time,
    at: time,
    order: z.enum(["newest", "oldest"]).default("newest"),
    limit: z.int().min(1).max(500).default(50),
    cursor: z.string().max(100).optional(),
    partition: z.int().min(0).max(255).default(0),
    from: z.int().min(0).optional(),
    size: z.int().min(0).optional(),
    keep: z.boolean().default(false),
    policy: z.string().max(262_144).optional(),
  }),
});
