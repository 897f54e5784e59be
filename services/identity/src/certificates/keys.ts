import { createPrivateKey, createPublicKey, hkdfSync } from "node:crypto";
import { commaList, type Environment, readSettings } from "@unitares/config";
import { CERTIFICATE_TYPE, type CertificateClaims } from "@unitares/contracts";
import { calculateJwkThumbprint, SignJWT } from "jose";
import { z } from "zod";

const shape = {
  UNITARES_CERTIFICATE_KEYS: commaList.pipe(
    z.array(z.string().min(32, "must each be at least 32 characters")),
  ),
};

/** What precedes an Ed25519 seed in PKCS #8 (RFC 8410). */
const BEFORE_SEED = Buffer.from("302e020100300506032b657004220420", "hex");

/** Ed25519 keys, newest first. Each is derived from a secret, so any random text will do. */
export function readIssuerKeys(env: Environment) {
  return Promise.all(readSettings(shape, env).UNITARES_CERTIFICATE_KEYS.map(issuerKey));
}

async function issuerKey(secret: string) {
  const seed = Buffer.from(hkdfSync("sha256", secret, "", "unitares birth certificates", 32));
  const key = Buffer.concat([BEFORE_SEED, seed]);
  const privateKey = createPrivateKey({ key, format: "der", type: "pkcs8" });
  const { kty, crv, x } = createPublicKey(privateKey).export({ format: "jwk" });
  const kid = await calculateJwkThumbprint({ kty, crv, x });
  return {
    publicKey: { kty, crv, x, kid, alg: "EdDSA", use: "sig" },
    /** Ed25519 is deterministic, so every replica gives the same token. */
    sign: (claims: CertificateClaims, issuer: string) =>
      new SignJWT({ ...claims })
        .setProtectedHeader({ alg: "EdDSA", typ: CERTIFICATE_TYPE, kid })
        .setIssuer(issuer)
        .setSubject(claims.agent_id)
        .setIssuedAt(new Date(claims.issued_at))
        .setExpirationTime(new Date(claims.expires_at))
        .sign(privateKey),
  };
}
