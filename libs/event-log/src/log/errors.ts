/** The log holds something that only a newer release can read. The reader must stand down. */
export class NewerFormatError extends Error {
  constructor({ type, v }: { type: string; v: number }) {
    super(`The log holds ${type} version ${v}, which this release cannot read. Upgrade it.`);
  }
}

/** A passing condition: the same call may succeed later. The front door answers 503. */
export class UnavailableError extends Error {}

export class RequestTooLargeError extends Error {
  constructor(bytes: number, limit: number) {
    super(`The request would take ${bytes} bytes in the log, and the limit is ${limit}.`);
  }
}

/** NATS did not answer for a partition. That usually passes within seconds, as a leader is elected. */
export class LogUnreachableError extends UnavailableError {
  constructor(partition: number, cause?: unknown) {
    super(`Partition ${partition} of the log is not reachable.`, { cause });
  }
}
