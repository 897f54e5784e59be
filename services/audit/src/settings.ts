import { hkdfSync } from "node:crypto";
import { KEY_NAME } from "@unitares/audit-bundle";
import { commaList, type Environment, httpUrl, readSettings } from "@unitares/config";
import { signerFrom } from "@unitares/merkle";
import { z } from "zod";

const secrets = z
  .array(
    z.string().regex(/^\S{32,}$/, "must be keys of at least 32 random characters, between commas"),
  )
  .min(1, "must be set")
  .max(16);

const shape = {
  UNITARES_AUDIT_KEYS: commaList.pipe(secrets),
  UNITARES_AUDIT_DIR: z.string(),
  UNITARES_AUDIT_ABANDON: commaList,
  UNITARES_AUDIT_PUSH_URL: httpUrl.optional(),
  UNITARES_AUDIT_PUSH_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be ASCII without spaces")
    .optional(),
  UNITARES_AUDIT_PUSH_SECONDS: z.coerce.number().min(1).max(604_800).default(3600),
};

export type AuditSettings = ReturnType<typeof auditSettings>;

export function auditSettings(env: Environment) {
  const given = readSettings(shape, env);
  const seedOf = (secret: string) => new Uint8Array(hkdfSync("sha256", secret, "", KEY_NAME, 32));
  return {
    /** Newest first. All of them sign, so that auditors can move to a new key in their own time. */
    signers: [...new Set(given.UNITARES_AUDIT_KEYS)].map((key) =>
      signerFrom(KEY_NAME, seedOf(key)),
    ),
    directory: given.UNITARES_AUDIT_DIR,
    /** The roots of checkpoints that the operator accepts the log will never extend. */
    abandoned: given.UNITARES_AUDIT_ABANDON,
    push: {
      url: given.UNITARES_AUDIT_PUSH_URL,
      token: given.UNITARES_AUDIT_PUSH_TOKEN,
      seconds: given.UNITARES_AUDIT_PUSH_SECONDS,
    },
  };
}
