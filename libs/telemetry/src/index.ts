export { raiseAlarm } from "./alarm.ts";
export { logger } from "./logger.ts";
export { meter, metricsText, secondsHistogram, tally } from "./metrics.ts";
export { startStep, startTracing } from "./tracing.ts";
