import { z } from "zod";
import { budgetOperations, budgetPolicySchema } from "../budgets/limits.ts";
import { zoneSchema } from "../identity/zone.ts";
import { reachabilitySchema, reviewScopeSchema } from "./contexts.ts";
import { blastRadii, reversibilities, riskLevels } from "./proposal.ts";

export const gateProfiles = ["general", "coding-agent"] as const;
export type GateProfile = (typeof gateProfiles)[number];

const name = z.string().trim().min(1).max(200);
const names = z.array(name).max(1000);
const patterns = names.describe("Wildcards (* ? [..]) over the whole value, ignoring case");
const share = z.number().min(0).max(1);
const hour = z.int().min(0).max(24);
const absolutePath = z.string().regex(/^(?:[/~]|[A-Za-z]:[\\/])/, "must be an absolute path");

const zoneOverride = z.strictObject({
  mode: z
    .enum(["enforce", "observe"])
    .optional()
    .describe("observe records and shows decisions without enforcing them"),
  allow_threshold: share.optional().describe("May only raise the zone's built-in value"),
  deny_threshold: share.optional().describe("May only raise the zone's built-in value"),
  audit_level: z.enum(["minimal", "standard", "full"]).optional(),
  require_birth_certificate: z.boolean().optional(),
});

const limits = z.strictObject({
  actions_per_minute: z.int().min(1).optional(),
  repeats: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe("Actions of one type in a row that look like an incident; 0 never does"),
  watch_drift: z
    .boolean()
    .optional()
    .describe("Whether a changed mix of action types counts against the agent"),
  cost_per_action: z.number().min(0).optional(),
  total_cost: z.number().min(0).optional(),
});

const agentRules = z.strictObject({
  governance_zone: zoneSchema.optional().describe("Never looser than the zone that it enrolled in"),
  owner: name.optional(),
  organization: name.optional(),
  archetype: name.optional(),
  scope: patterns.optional().describe("The action types that it may propose"),
  targets: patterns.optional().describe("The targets that it may act on"),
  authority: names.optional().describe("Checked against an action's required_authority"),
  regions: names.optional().describe("Where it may process data"),
  review_scope: reviewScopeSchema.optional(),
  limits: limits.optional(),
});

const actionRules = z.strictObject({
  backend: name.optional(),
  real_world_effect: z.boolean().optional(),
  external_side_effect: z.boolean().optional(),
  irreversible_or_costly_to_reverse: z.boolean().optional(),
  reversibility: z.enum(reversibilities).optional(),
  blast_radius: z.enum(blastRadii).optional(),
  safety_domains: names.optional(),
  required_authority: names.optional(),
  risk: z.enum(riskLevels).optional(),
  operation: z.enum(budgetOperations).optional().describe("The budget that it draws on"),
  human_approval: z.boolean().optional().describe("Always ask a person"),
  hours: z.tuple([hour, hour]).optional().describe("[start, end) in UTC; may wrap past midnight"),
  min_interval_seconds: z.number().min(0).optional(),
  reachability: reachabilitySchema.optional(),
});

export const safeguardOutcomes = ["WARN", "HITL_REQUIRED", "BLOCK"] as const;

const condition = z.strictObject({
  name,
  when: z.string().trim().min(1).max(4000).describe("A CEL expression; true sets the rule off"),
  message: z.string().max(500).optional(),
  examples: z
    .array(
      z.strictObject({
        action: z.record(z.string(), z.unknown()).describe("A proposal"),
        agent: z.record(z.string(), z.unknown()).optional(),
        matches: z.boolean(),
      }),
    )
    .max(50)
    .optional()
    .describe("Cases that must hold for the file to load"),
});

const safeguard = condition.extend({
  outcome: z.enum(safeguardOutcomes),
  shadow: z.boolean().optional().describe("Only give a notice"),
});

const grant = z.strictObject({
  id: name,
  action_types: z.array(z.enum(["payment", "call_api"])).min(1),
  agents: patterns.optional().describe("Names or agent ids; all agents if left out"),
  targets: patterns.optional(),
  expires_at: reviewScopeSchema.shape.expires_at,
});

/** The policy file. Whatever it leaves out keeps its built-in value. */
export const policySchema = z.strictObject({
  profile: z.enum(gateProfiles).optional(),
  workspaces: z.array(absolutePath).max(100).optional().describe("Where coding agents may write"),
  protected_paths: z.array(absolutePath).max(100).optional(),
  governance_zones: z.partialRecord(zoneSchema, zoneOverride).optional(),
  agents: z.record(name, agentRules).optional().describe("By name, wildcard or agent id"),
  actions: z
    .record(name, actionRules)
    .optional()
    .describe("Adds action types, or raises the floors of built-in ones"),
  limits: limits.optional(),
  sensitive_targets: patterns.optional(),
  safeguards: z.array(safeguard).max(500).optional(),
  ethical_rules: z.array(condition).max(500).optional(),
  grants: z.array(grant).max(1000).optional(),
  budgets: budgetPolicySchema.optional(),
  certificate_days: z.number().positive().max(3650).optional().describe("How long one is valid"),
  check_hypotheses: z.boolean().optional(),
  approval_minutes: z
    .number()
    .min(0.01)
    .max(10_080)
    .optional()
    .describe("How long a held action waits for a person"),
  coherence: z
    .enum(["legacy", "grounded"])
    .optional()
    .describe("The coherence that verdicts read the basin from"),
});

export type Policy = z.output<typeof policySchema>;
export type AgentRules = z.output<typeof agentRules>;
export type ActionRules = z.output<typeof actionRules>;
export type GateLimits = z.output<typeof limits>;
export type PolicyCondition = z.output<typeof condition>;
export type Safeguard = z.output<typeof safeguard>;
export type Grant = z.output<typeof grant>;

export interface PolicyProblem {
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export type PolicyReading =
  | { readonly ok: true; readonly policy: Policy; readonly digest: string }
  | { readonly ok: false; readonly problems: readonly PolicyProblem[] };
