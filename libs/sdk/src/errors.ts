/** The base of every error that the SDK raises. */
export class GovernanceError extends Error {
  override readonly name: string = "GovernanceError";
}

/** No usable answer came, even after retries. A write may still have been recorded. */
export class UnavailableError extends GovernanceError {
  override readonly name = "UnavailableError";
  /** How long the server asked callers to stay away, if it did. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, options: ErrorOptions & { retryAfterMs?: number } = {}) {
    super(message, options);
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** The server understood the call and said no. */
export class RefusedError extends GovernanceError {
  override readonly name: string = "RefusedError";
  /** The reply's `error_code`, such as `AGENT_PAUSED`, or `HTTP_` and the status. */
  readonly code: string;
  readonly reply: Readonly<Record<string, unknown>>;

  constructor(code: string, message: string, reply: Readonly<Record<string, unknown>>) {
    super(message);
    this.code = code;
    this.reply = reply;
  }
}

/** Going on would mean running under a missing, wrong or lesser identity. Retrying cannot help. */
export class IdentityError extends GovernanceError {
  override readonly name: string = "IdentityError";
}

export class IdentityDriftError extends IdentityError {
  override readonly name = "IdentityDriftError";
}

export function isRefusal(error: unknown, ...codes: string[]): error is RefusedError {
  return error instanceof RefusedError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
