import { logger } from "./logger.ts";
import { meter } from "./metrics.ts";

const alarms = meter.createCounter("unitares_alarms", {
  description: "Faults that the system has contained and that a person should look at",
});

export function raiseAlarm(kind: string, message: string, context: object = {}): void {
  alarms.add(1, { kind });
  logger.error({ alarm: kind, ...context }, message);
}
