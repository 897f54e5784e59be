import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { CheckInReceived } from "../state-estimation/events.ts";

/** Each may become an outcome and a check-in, and together they must fit in one decision. */
export const MAX_SPANS_PER_REQUEST = 500;
/** A span's eight bytes in base64url. */
export const SPAN_ID_LENGTH = 11;

/** What the log keeps of a finished span: a tool call, or with no `tool`, an agent's turn. */
const spanSchema = z.object({
  id: z.string(),
  /** The checksum of the tool's name. */
  tool: z.string().optional(),
  /** The fingerprint of the call. */
  step: z.string().optional(),
  failed: z.literal(true).optional(),
});
export type ObservedSpan = z.infer<typeof spanSchema>;

/** One agent's spans from one export, in the order in which they ended. */
export const SpansReceived = defineRequest("SpansReceived", {
  decidedBy: "calibration",
  schema: z.object({
    traces: z.array(z.object({ trace: z.string(), spans: z.array(spanSchema) })),
  }),
});

export const SpansCounted = defineEvent("SpansCounted", {
  writer: "calibration",
  schema: z.object({
    /** For each trace, the ids that had not been seen before, end to end. */
    traces: z.array(z.object({ trace: z.string(), ids: z.string() })),
    repeated: z.int(),
  }),
});

/**
 * A check-in that stands for some spans. Calibration writes it between their outcomes, so that
 * the estimator meets both in the order in which they happened. Nobody waits for its verdict.
 */
export const CheckInDerived = defineEvent("CheckInDerived", {
  writer: "calibration",
  schema: CheckInReceived.schema,
});
