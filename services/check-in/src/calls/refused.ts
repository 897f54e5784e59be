import type { Refusal, RefusalCode } from "@unitares/contracts";
import { UnavailableError } from "@unitares/event-log";

/** Ends a call with a refusal. The dispatcher turns it into the tool's failure reply. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function refused(code: RefusalCode, message: string, details?: Refusal["details"]): Refused {
  return new Refused({ code, message, details });
}

export function badArgument(field: string, message: string): Refused {
  const errors = [{ field, message, type: "invalid_value" }];
  return refused("PARAMETER_ERROR", `${field}: ${message}`, { errors });
}

/** An outage, with what it means in the terms of the tool that was called. */
export class Outage extends UnavailableError {
  readonly details: object;

  constructor(cause: UnavailableError, details: object) {
    super(cause.message, { cause });
    this.details = details;
  }
}

/** The caller has shown neither a credential nor a session. HTTP answers 401. */
export class UnauthorizedError extends Error {
  constructor() {
    super("Unauthorized");
  }
}
