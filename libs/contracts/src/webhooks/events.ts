import { z } from "zod";
import { defineEvent } from "../kit/event-type.ts";

export const webhookTypes = [
  "action.held",
  "agent.paused",
  "agent.suspended",
  "halt.imposed",
] as const;
export type WebhookType = (typeof webhookTypes)[number];

/** Addresses can be secrets too, so the log knows an endpoint only by its name. */
export const WebhooksConfigured = defineEvent("WebhooksConfigured", {
  writer: "policy",
  schema: z.object({
    endpoints: z.array(z.object({ name: z.string(), types: z.array(z.enum(webhookTypes)) })),
  }),
});

export const WebhookAttempted = defineEvent("WebhookAttempted", {
  writer: "policy",
  resultIn: "result",
  schema: z.object({
    endpoint: z.string(),
    message: z.string(),
    result: z.enum(["delivered", "will_retry", "abandoned"]),
    /** A status or an error code, never the receiver's own words. */
    failure: z.string().optional(),
    retryInMs: z.number().optional(),
  }),
});
