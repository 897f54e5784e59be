import { randomBytes, timingSafeEqual } from "node:crypto";
import { mac } from "../../access/sessions.ts";

export const ATTESTATION_SECONDS = 60;

/** The one request that an attestation is good for. */
export interface AttestedRequest {
  readonly method: string;
  readonly path: string;
  readonly body_sha256: string;
}

export interface Claims extends AttestedRequest {
  /** The agent's public id: unlike a continuity token, an attestation gives away no secret. */
  readonly sub: string;
  readonly epoch: number;
  readonly jti: string;
  readonly exp: number;
}

const LAYOUT = /^(lat\.v1\.([\w-]{1,1000}))\.([\w-]{43})$/;

/** Signs and checks `lat.v1` attestations. The leases service makes each single-use. */
export class Attestations {
  readonly #keys: Buffer[];

  /** The first key signs, and all verify. */
  constructor(signingKeys: readonly string[], logId: string) {
    this.#keys = signingKeys.map((key) => mac(key, `lease attestation ${logId}`));
  }

  issue(session: { agent: string; epoch: number }, request: AttestedRequest, now = Date.now()) {
    const claims: Claims = {
      sub: session.agent,
      epoch: session.epoch,
      method: request.method,
      path: request.path,
      body_sha256: request.body_sha256,
      jti: randomBytes(16).toString("base64url"),
      exp: Math.floor(now / 1000) + ATTESTATION_SECONDS,
    };
    const signed = `lat.v1.${Buffer.from(JSON.stringify(claims)).toString("base64url")}`;
    const [signature] = this.#keys.map((key) => mac(key, signed).toString("base64url"));
    return { token: `${signed}.${signature}`, expiresAt: 1000 * claims.exp };
  }

  /** Undefined unless this server signed it. */
  open(token: string): Claims | undefined {
    const [, signed = "", claims = "", signature] = LAYOUT.exec(token) ?? [];
    if (!signature) return undefined;
    const given = Buffer.from(signature, "base64url");
    if (!this.#keys.some((key) => timingSafeEqual(mac(key, signed), given))) return undefined;
    return JSON.parse(Buffer.from(claims, "base64url").toString()) as Claims;
  }
}
