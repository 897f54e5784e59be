export { ModelClient, ModelError } from "./model-client.ts";
export { modelFromEnv } from "./settings.ts";
