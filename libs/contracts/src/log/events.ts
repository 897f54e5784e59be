import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { refusalSchema } from "../kit/refusal.ts";

export const RequestRefused = defineEvent("RequestRefused", {
  writer: "any",
  schema: refusalSchema,
  resultIn: "code",
});

/** Answers a repeated idempotency key by pointing at the first request, whose answer stands. */
export const RequestRepeated = defineEvent("RequestRepeated", {
  writer: "any",
  schema: z.object({ request: z.string(), sequence: z.int() }),
});

/** Lets time pass in the log, so that whatever expires does so at a recorded position. */
export const Ticked = defineEvent("Ticked", {
  writer: "any",
  schema: z.object({ timer: z.string() }),
});

/** After a failed append, the front door proves with this that the log takes writes again. */
export const ProbeSent = defineRequest("ProbeSent", {
  decidedBy: "identity",
  schema: z.object({}),
});

export const ProbeAnswered = defineEvent("ProbeAnswered", {
  writer: "identity",
  schema: z.object({}),
});
