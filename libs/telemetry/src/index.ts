export { type Logger, logger } from "./logger.ts";
