export { raiseAlarm } from "./alarm.ts";
export { type Logger, logger } from "./logger.ts";
export { meter, metricsText, secondsHistogram, tally } from "./metrics.ts";
export { type Step, startStep, startTracing } from "./tracing.ts";
