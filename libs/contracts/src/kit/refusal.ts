import { z } from "zod";

const categories = {
  PARAMETER_ERROR: "validation_error",
  NOT_FOUND: "validation_error",
  TOOL_NOT_FOUND: "validation_error",
  CONFLICT: "validation_error",
  IDEMPOTENCY_CONFLICT: "validation_error",
  RATE_LIMIT_EXCEEDED: "validation_error",
  SESSION_ERROR: "auth_error",
  PERMISSION_DENIED: "auth_error",
  AGENT_PAUSED: "state_error",
  STATE_ERROR: "state_error",
  AGGREGATE_CLOSED: "system_error",
  INTERNAL_ERROR: "system_error",
} as const;

export type RefusalCode = keyof typeof categories;

export const refusalSchema = z.object({
  code: z.enum(Object.keys(categories) as [RefusalCode]),
  /** Many clients show this text and nothing else, so it names the cause and the way out. */
  message: z.string(),
  /** Extra top-level fields of the failure reply. */
  details: z.record(z.string(), z.unknown()).optional(),
});

export type Refusal = z.infer<typeof refusalSchema>;

/** A refusal as tool callers receive it. */
export function failureReply({ code, message, details }: Refusal) {
  return {
    ...details,
    success: false as const,
    error: message,
    error_code: code,
    error_category: categories[code],
  };
}
