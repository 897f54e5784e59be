import type { Refusal, RefusalCode } from "@unitares/contracts";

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

/** The caller has shown neither a credential nor a session. HTTP answers 401. */
export class UnauthorizedError extends Error {
  constructor() {
    super("Unauthorized");
  }
}
