import { type Logger, pino } from "pino";

export type { Logger };

/** Structured logs go to standard error, which leaves standard output to a command's own result. */
export const logger: Logger = pino(
  { level: process.env.UNITARES_LOG_LEVEL ?? "info", base: null },
  pino.destination({ fd: 2, sync: true }),
);
