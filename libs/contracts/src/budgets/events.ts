import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { budgetOperations, budgetPolicySchema } from "./limits.ts";

const asked = z.object({
  run: z.string(),
  operation: z.string(),
  workflow: z.string().optional(),
});
export type BudgetQuestion = z.infer<typeof asked>;

export const BudgetCheckRequested = defineRequest("BudgetCheckRequested", {
  decidedBy: "policy",
  schema: asked,
});

export const BudgetRecordRequested = defineRequest("BudgetRecordRequested", {
  decidedBy: "policy",
  schema: asked,
});

/** Keyed by FLEET. */
export const BudgetPolicyRequested = defineRequest("BudgetPolicyRequested", {
  decidedBy: "policy",
  schema: budgetPolicySchema,
});

const cap = budgetPolicySchema.omit({ limits: true });

/** Keyed by any agent of the lineage to be capped. */
export const BudgetCapRequested = defineRequest("BudgetCapRequested", {
  decidedBy: "policy",
  schema: cap,
});

const spending = z.object({
  /** The first ancestor of the agent. A lineage shares its budgets. */
  root: z.string(),
  run: z.string(),
  operation: z.enum(budgetOperations),
  /** In this run. */
  used: z.int(),
  /** The least that the run's limit and the lineage's cap leave. Null when neither applies. */
  remaining: z.int().nullable(),
});

export const BudgetReserved = defineEvent("BudgetReserved", {
  writer: "policy",
  schema: spending.extend({
    /** On a run's first reservation: its place among the lineage's runs, and who had it before. */
    opens: z.object({ slot: z.int(), forgets: z.string().optional() }).optional(),
  }),
});

/** A reservation was used. It had been paid for already. */
export const BudgetSettled = defineEvent("BudgetSettled", { writer: "policy", schema: spending });

const refusal = z.object({
  root: z.string(),
  run: z.string(),
  operation: z.string(),
  code: z.string(),
  detail: z.string(),
  remaining: z.int().optional(),
});
export type BudgetRefusal = z.infer<typeof refusal>;

export const BudgetRefused = defineEvent("BudgetRefused", {
  writer: "policy",
  schema: refusal,
  resultIn: "code",
});

export const BudgetPolicySet = defineEvent("BudgetPolicySet", {
  writer: "policy",
  fleet: true,
  schema: z.object({ policy: budgetPolicySchema, operator: z.string().optional() }),
});

/** Keyed by the lineage's first ancestor. */
export const BudgetCapSet = defineEvent("BudgetCapSet", {
  writer: "policy",
  schema: z.object({ cap, operator: z.string().optional() }),
});
