import { z } from "zod";

/** Each of these is ordered from the safest to the riskiest. */
export const reversibilities = [
  "reversible",
  "partially_reversible",
  "unknown",
  "irreversible",
] as const;
export const blastRadii = [
  "none",
  "local",
  "account",
  "unknown",
  "organization",
  "external_party",
  "public",
] as const;
export const riskLevels = ["low", "medium", "unknown", "high", "critical"] as const;

export type Reversibility = (typeof reversibilities)[number];
export type BlastRadius = (typeof blastRadii)[number];
export type RiskLevel = (typeof riskLevels)[number];

export const LONGEST_TARGET = 4096;

const name = z.string().trim().max(200).optional();
const names = z.array(z.string().trim().max(200)).max(100).optional();
const path = z.string().max(LONGEST_TARGET).optional();
const flag = z.boolean().optional();
const anyObject = z.record(z.string(), z.unknown()).optional();

/** A misspelt flag would hide a risk, so unknown fields are refused. The contexts are checked apart. */
export const proposalSchema = z.strictObject({
  action_type: name.describe("Required: shell, read_file, send_email, or your tool's name"),
  action_params: anyObject,
  target_resource: path,
  target_backend: name,
  description: z.string().max(4000).optional(),
  action_id: name,
  actor_type: z.enum(["user", "agent", "system", "service"]).optional(),
  requested_by: name,
  created_at: name,
  real_world_effect: flag,
  external_side_effect: flag,
  irreversible_or_costly_to_reverse: flag,
  reversibility: z.enum(reversibilities).optional(),
  blast_radius: z.enum(blastRadii).optional(),
  risk: z.enum(riskLevels).optional(),
  safety_domains: names,
  affected_entities: names,
  affected_systems: names,
  required_authority: names,
  observed_authority: names,
  region: name,
  checkpoint: path,
  backup: path,
  checkpoint_verified: flag,
  self_profiled: flag,
  verification_contract: anyObject,
  coordination_context: anyObject,
  world_state: anyObject,
  hypothesis_context: anyObject,
  factual_preconditions: z.array(z.unknown()).max(100).optional(),
  reachability: anyObject,
  op_name: name,
  op: name,
  args: anyObject,
  proposed_inputs: anyObject,
});

export type SubmittedProposal = z.output<typeof proposalSchema>;
