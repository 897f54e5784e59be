import { type Logger, pino } from "pino";

/** Structured logs go to standard error, which leaves standard output to a command's own result. */
export const logger: Logger = pino(
  { level: process.env.UNITARES_LOG_LEVEL?.trim() || "info", base: null },
  pino.destination({ fd: 2, sync: true }),
);
