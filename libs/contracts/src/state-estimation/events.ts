import { z } from "zod";
import { textFeaturesSchema } from "../features/text-features.ts";
import { defineEvent, defineRequest } from "../kit/event-type.ts";

export const eisvSchema = z.object({ E: z.number(), I: z.number(), S: z.number(), V: z.number() });

/** A tool call whose result the agent attached to a check-in. */
const toolResultSchema = z.object({
  bad: z.boolean(),
  /** The checksum of the tool's name. */
  tool: z.string(),
  test: z.literal(true).optional(),
  /** The fingerprint of the call. */
  step: z.string().optional(),
  /** The number of the prediction that it answers. */
  prediction: z.int().optional(),
});
export type ToolResult = z.infer<typeof toolResultSchema>;

export const CheckInReceived = defineRequest("CheckInReceived", {
  decidedBy: "state-estimation",
  schema: z.object({
    /** The start of the text, with secrets masked. */
    excerpt: z.string().optional(),
    text: textFeaturesSchema,
    /** The fingerprint of the text. */
    step: z.string().optional(),
    complexity: z.number().optional(),
    confidence: z.number().optional(),
    /** Absent for `mixed`. */
    taskType: z.string().optional(),
    /** Absent for `agent_report`. */
    epistemicClass: z.string().optional(),
    reportedDrift: z.tuple([z.number(), z.number(), z.number()]).optional(),
    sensor: eisvSchema.optional(),
    results: z.array(toolResultSchema).optional(),
  }),
});

export const signals = ["overconfidence", "decline", "failures", "loop"] as const;
export type Signal = (typeof signals)[number];

/** Each test runs on each of these selections of outcomes, so one kind cannot drown another. */
export const lanes = ["outside", "tests", "all", "observed", "predicted", "first"] as const;
export type Lane = (typeof lanes)[number];

/** What one sequential test has seen since it last stood at zero. */
export const evidenceSchema = z.object({
  signal: z.enum(signals),
  lane: z.enum(lanes),
  /** 0 is no evidence, and 1 is enough to pause. */
  level: z.number(),
  trials: z.int(),
  passed: z.int(),
  /** The mean confidence claimed; for a decline, the agent's earlier rate of success. */
  expected: z.number().optional(),
  /** For a loop: how many different steps take turns. */
  cycle: z.int().optional(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const basins = ["high", "boundary", "low"] as const;
export type Basin = (typeof basins)[number];
export const riskVerdicts = ["safe", "caution", "high-risk"] as const;
export type RiskVerdict = (typeof riskVerdicts)[number];

/** What the agent is shown of an estimate. The verdict repeats it, so a reply needs one event. */
export const readingSchema = eisvSchema.extend({
  coherence: z.number(),
  risk: z.number(),
  verdict: z.enum(riskVerdicts),
  basin: z.enum(basins),
  /** Where E, I, S and V come from, unless it is the behavioural estimate. */
  source: z.enum(["ode", "sensor"]).optional(),
  confidence: z.number().optional(),
  /** Stands in for an omitted confidence. It is never evidence. */
  estimatedConfidence: z.number().optional(),
  complexity: z.number().optional(),
  derivedComplexity: z.number(),
  /** Outcomes counted, adverse ones, their share of E's observation, and the cost of one more. */
  outcomesInE: z.tuple([z.int(), z.int(), z.number(), z.number()]).optional(),
  /** The strongest evidence, once it is enough to guide. */
  evidence: evidenceSchema.optional(),
  /** This check-in's prediction, numbered within the agent. */
  prediction: z.int(),
  /** The attached tool results that had not been reported before, with the confidence they test. */
  results: z.array(toolResultSchema.extend({ confidence: z.number().optional() })).optional(),
});
export type Reading = z.infer<typeof readingSchema>;

export const StateEstimated = defineEvent("StateEstimated", {
  writer: "state-estimation",
  decidedBy: "policy",
  schema: z.object({
    model: z.int(),
    reading: readingSchema,
    /** How far valence lies outside the range in which the agent's class rests. */
    imbalance: z.number(),
    /** Coherence measured from the centre of the agent's class. */
    grounded: z.number(),
    voidActive: z.literal(true).optional(),
    /** The verdict has been swinging back and forth. */
    resonant: z.literal(true).optional(),
    /** What the next estimate starts from. */
    carry: z.object({
      smoothed: z.tuple([z.number(), z.number(), z.number(), z.number()]),
      ode: z.tuple([z.number(), z.number(), z.number(), z.number()]),
      priorRisk: z.number(),
      tokens: z.int(),
      step: z.string().optional(),
      /** A hook or an adapter wrote the check-in, and not the agent. */
      hooked: z.literal(true).optional(),
      /** A checksum of each attached result, to recognise those that are sent again. */
      attached: z.array(z.string()).optional(),
    }),
  }),
});
