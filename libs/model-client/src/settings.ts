import { type Environment, httpUrl, readSettings, SettingsError } from "@unitares/config";
import { z } from "zod";
import { ModelClient } from "./model-client.ts";

const headerSafe = z.string().regex(/^[!-~]+$/, "must be printable ASCII without spaces");

/**
 * Reads `<prefix>_URL`, `_MODEL`, `_API_KEY` and `_TIMEOUT_SECONDS`. There is no default endpoint
 * or model: with neither set, nothing leaves the process.
 */
export function modelFromEnv(
  env: Environment,
  prefix: string,
  defaultTimeoutSeconds = 20,
): ModelClient | undefined {
  const read = <Value>(suffix: string, schema: z.ZodType<Value>) => {
    const name = `${prefix}_${suffix}`;
    return readSettings({ [name]: schema }, env)[name] as Value;
  };
  const url = read("URL", httpUrl.optional());
  const model = read("MODEL", z.string().optional());
  if (url === undefined && model === undefined) return undefined;
  if (url === undefined || model === undefined) {
    throw new SettingsError(`${prefix}_URL and ${prefix}_MODEL must be set together`);
  }
  const seconds = z.coerce.number().positive().max(600).default(defaultTimeoutSeconds);
  return new ModelClient({
    url,
    model,
    apiKey: read("API_KEY", headerSafe.optional()),
    timeoutMs: Math.ceil(read("TIMEOUT_SECONDS", seconds) * 1000),
  });
}
