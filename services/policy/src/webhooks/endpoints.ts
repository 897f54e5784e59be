import { commaList, type Environment, httpUrl, readSettings } from "@unitares/config";
import { type WebhookType, webhookTypes } from "@unitares/contracts";
import { z } from "zod";

export interface Endpoint {
  readonly name: string;
  readonly url: string;
  /** All of them sign, so that a receiver can move from one to the next. */
  readonly keys: readonly Buffer[];
  readonly types: readonly WebhookType[];
}

const SETTING = /^(UNITARES_WEBHOOK(?:_(\w+?))?)_(?:URL|SECRET|EVENTS)$/;
const MALFORMED = "must be whsec_ and then 24 or more random bytes in base64";

const signingKey = z
  .string()
  .regex(/^(?:whsec_)?[A-Za-z0-9+/]+={0,2}$/, { error: MALFORMED, abort: true })
  .transform((secret) => Buffer.from(secret.replace(/^whsec_/, ""), "base64"))
  .refine((key) => key.length >= 24, MALFORMED);

const signingKeys = commaList.pipe(z.array(signingKey).min(1, "must be set"));
const types = commaList.pipe(
  z.array(z.enum(webhookTypes, `must be a list of ${webhookTypes.join(", ")}`)),
);

/** `UNITARES_WEBHOOK_URL` and its fellows, and the same with a name after `WEBHOOK_`. */
export function readEndpoints(env: Environment): Endpoint[] {
  const names = new Map<string, string>();
  for (const [variable, value] of Object.entries(env)) {
    const [, prefix, name = ""] = SETTING.exec(variable) ?? [];
    if (prefix && value?.trim()) names.set(prefix, name);
  }
  return [...names.keys()].sort().map((prefix) => {
    const read = <Value>(suffix: string, schema: z.ZodType<Value>) =>
      readSettings({ [prefix + suffix]: schema }, env)[prefix + suffix] as Value;
    const chosen = read("_EVENTS", types);
    return {
      name: names.get(prefix) || "default",
      url: read("_URL", httpUrl),
      keys: read("_SECRET", signingKeys),
      types: chosen.length > 0 ? chosen : [...webhookTypes],
    };
  });
}
