import { z } from "zod";

const text = z.string().max(2000);
const name = z.string().max(200);
const texts = z.array(text).max(100).default([]);
const names = z.array(name).max(100).default([]);

const verificationContract = z.strictObject({
  expected_result: text.optional(),
  observation_window: text.optional(),
  monitor: text.optional(),
  verification_time: text.optional(),
  stop_threshold: text.optional(),
  rollback_procedure: text.optional(),
  model_update_rule: text.optional(),
  leading_indicators: texts,
  lagging_indicators: texts,
});

const intent = z.strictObject({
  action_id: name.min(1),
  target_resource: text.optional(),
  direction: z.enum(["increase", "decrease", "set"]).optional(),
  shared_resources: names,
  costs: z
    .array(z.tuple([name, z.number().min(0)]))
    .max(100)
    .default([]),
  effect_signature: name.optional(),
  window: name.optional(),
  relies_on_assumptions: texts,
  invalidates_assumptions: texts,
});

const coordination = z.strictObject({
  proposed: intent,
  active: z.array(intent).max(100).default([]),
  budgets: z.record(z.string(), z.number()).default({}),
});

const worldState = z.strictObject({
  variables: z
    .array(
      z.strictObject({
        name,
        value: z.number(),
        threshold: z.number().optional(),
        trend: z.enum(["rising", "falling", "flat", "unknown"]).default("unknown"),
        is_resource: z.boolean().default(false),
        acknowledged: z.boolean().default(false),
      }),
    )
    .max(100)
    .default([]),
  horizons_evaluated: names,
});

const source = z.strictObject({
  source_uri_or_artifact_id: text.trim().min(1),
  source_type: name.default("secondary"),
  supports_or_opposes: z.enum(["supports", "opposes", "mixed", "context_only"]).default("supports"),
  independence_group: name.optional(),
  authority: name.optional(),
});

const precondition = z.union([
  text,
  z.strictObject({ statement: text, evidence: z.array(source).max(100).default([]) }),
]);

const hypothesis = z.strictObject({
  hypothesis_id: name.min(1),
  statement: text.default(""),
  supporting_evidence: texts,
  disconfirming_evidence: texts,
  falsification_condition: text.default(""),
  status: z.enum(["active", "supported", "weakened", "falsified"]).default("active"),
});

const hypotheses = z.strictObject({
  active_hypotheses: z.array(hypothesis).max(100).default([]),
  relied_hypothesis: hypothesis.optional(),
  replacement_hypothesis: hypothesis.optional(),
});

/** A Markov model of what may follow the action. The gate, not this schema, says if it is sound. */
export const reachabilitySchema = z.strictObject({
  epsilon: z.number().min(0).max(1).optional(),
  model: z
    .strictObject({
      states: z.array(name).max(10_000),
      transitions: z.array(z.strictObject({ from: name, to: name, probability: z.number() })),
      initial_state: name,
      unsafe_states: z.array(name),
      horizon: z.int().min(1).max(100_000),
    })
    .optional(),
});

export const contextsSchema = z.object({
  verification_contract: verificationContract.optional(),
  coordination_context: coordination.optional(),
  world_state: worldState.optional(),
  factual_preconditions: z.array(precondition).optional(),
  hypothesis_context: hypotheses.optional(),
  reachability: reachabilitySchema.optional(),
});

export type Contexts = z.output<typeof contextsSchema>;
export type Intent = z.output<typeof intent>;
export type Hypothesis = z.output<typeof hypothesis>;
export type EvidenceSource = z.output<typeof source>;
export type Reachability = z.output<typeof reachabilitySchema>;

/** The bounds that a person reviewed a workflow for. It can only hold an action, never free one. */
export const reviewScopeSchema = z.strictObject({
  scope_id: name.trim().min(1),
  allowed_task_patterns: z.array(name.trim().min(1)).min(1).max(100),
  forbidden_actions: z.array(name.trim().min(1)).max(100).default([]),
  risk_ceiling: z.enum(["low", "medium", "high"]),
  expires_at: z.iso.datetime({
    offset: true,
    error: "must be a time with an offset, such as 2030-01-31T17:00:00Z",
  }),
});

export type ReviewScope = z.output<typeof reviewScopeSchema>;
