export { raiseAlarm } from "./alarm.ts";
export { type Logger, logger } from "./logger.ts";
export { meter, metricsText, secondsHistogram } from "./metrics.ts";
export { type Step, startStep, startTracing } from "./tracing.ts";
