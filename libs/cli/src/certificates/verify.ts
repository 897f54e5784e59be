import { readFile, stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CERTIFICATE_TYPE, type CertificateClaims } from "@unitares/contracts";
import { createLocalJWKSet, errors, jwtVerify } from "jose";
import { z } from "zod";

const MOST_BYTES = 64 * 1024 * 1024;

const keySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).min(1) });
const revocationList = z.object({
  as_of: z.string(),
  revoked: z.array(
    z.object({
      agent_id: z.string(),
      generation: z.int(),
      revoked_at: z.string(),
      reason: z.string(),
    }),
  ),
});

export interface Verification {
  readonly status: "ACTIVE" | "EXPIRED" | "REVOKED" | "FORGED";
  readonly detail: string;
  /** Only what the signature vouches for. */
  readonly certificate?: CertificateClaims;
  /** The age of the revocation list. Null if none was given. */
  readonly revocations_as_of: string | null;
}

/** Reads files, and nothing else: no server is asked. */
export async function verifyCertificate(
  file: string,
  files: { readonly keys: string; readonly revoked?: string },
): Promise<Verification> {
  const token = tokenIn(await readText(file), file);
  const keys = await readJson(files.keys, keySet, "unitares certificate keys");
  const list = files.revoked
    ? await readJson(files.revoked, revocationList, "unitares certificate revoked")
    : undefined;
  const revocations_as_of = list?.as_of ?? null;

  let certificate: CertificateClaims;
  try {
    const expected = { algorithms: ["EdDSA"], typ: CERTIFICATE_TYPE, requiredClaims: ["exp"] };
    const verified = await jwtVerify<CertificateClaims>(token, createLocalJWKSet(keys), expected);
    certificate = verified.payload;
  } catch (error) {
    if (error instanceof errors.JWTExpired) {
      const detail = `It expired at ${String(error.payload.expires_at)}.`;
      return { status: "EXPIRED", detail, revocations_as_of };
    }
    if (!(error instanceof errors.JOSEError)) throw error;
    const detail = `No key in ${files.keys} signed it as it stands: ${error.message}.`;
    return { status: "FORGED", detail, revocations_as_of };
  }

  const { agent_id, generation, expires_at } = certificate;
  const end = list?.revoked.find((each) => each.agent_id === agent_id);
  if (end && end.generation >= generation) {
    const detail = `It was withdrawn by ${end.revoked_at}: ${end.reason}`;
    return { status: "REVOKED", detail, certificate, revocations_as_of };
  }
  const revocation = list
    ? `It had not been revoked at ${list.as_of}.`
    : "Revocation was not checked: pass --revoked.";
  const detail = `The signature is good until ${expires_at}. ${revocation}`;
  return { status: "ACTIVE", detail, certificate, revocations_as_of };
}

/** The token alone, which mail may have wrapped, or a reply that holds it. */
function tokenIn(text: string, file: string): string {
  const token = text.trimStart().startsWith("{")
    ? /"token"\s*:\s*"([^"]*)"/.exec(text)?.[1]
    : text.replace(/[\s"]/g, "");
  if (token && /^[\w-]+\.[\w-]+\.[\w-]*$/.test(token)) return token;
  throw new Error(
    `${file} holds no certificate. "unitares certificate show AGENT --json" prints one.`,
  );
}

async function readJson<Value>(file: string, schema: z.ZodType<Value>, command: string) {
  const text = await readText(file);
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? new Error(z.prettifyError(error)) : error;
    throw new Error(`${file} is not what "${command}" prints.`, { cause });
  }
}

async function readText(file: string): Promise<string> {
  if ((await stat(file)).size > MOST_BYTES) throw new Error(`${file} is larger than 64 MiB.`);
  return legacyHookDecode(await readFile(file));
}
