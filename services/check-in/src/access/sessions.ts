import { createCipheriv, createDecipheriv, createHmac, timingSafeEqual } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { FrontDoorSettings } from "../settings.ts";
import { agentIdOf, formatUuid, secretFrom } from "./agent-id.ts";

export interface Session {
  readonly agent: string;
  /** The agent's secret. It goes back to its owner and nowhere else. */
  readonly uuid: string;
  readonly epoch: number;
}

const SESSION_ID = /^s1\.([\w-]{43})$/;
const KEY_WRAP = "id-aes256-wrap";
/** RFC 3394's fixed initial value, which unwrapping checks. */
const KEY_WRAP_IV = Buffer.alloc(8, 0xa6);
const TOKEN_SECONDS = 3600;

/**
 * Issues and checks agents' proofs with no stored state. The keys are derived with the log's id,
 * so a proof is good only where its agent exists.
 */
export class Sessions {
  readonly #sessionKeys: Buffer[];
  readonly #tokenKeys: Buffer[];
  readonly #anchorKey: Buffer;
  readonly #lifetimeMs: number;
  readonly #opened = new LRUCache<string, Session & { expiresAt: number }>({ max: 200_000 });

  constructor(
    settings: Pick<FrontDoorSettings, "signingKeys" | "anchorKey" | "sessionMs">,
    logId: string,
  ) {
    const derive = (purpose: string) => (key: string) => mac(key, `${purpose} ${logId}`);
    this.#sessionKeys = settings.signingKeys.map(derive("session"));
    this.#tokenKeys = settings.signingKeys.map(derive("continuity"));
    this.#anchorKey = derive("anchor")(settings.anchorKey);
    this.#lifetimeMs = settings.sessionMs;
  }

  /** The id wraps the secret, because `identity` must return it and the server stores none. */
  sessionId({ uuid, epoch }: Session, now = Date.now()): string {
    const plain = Buffer.alloc(24);
    plain.write(uuid.replaceAll("-", ""), "hex");
    plain.writeUInt32BE(epoch, 16);
    plain.writeUInt32BE(Math.floor((now + this.#lifetimeMs) / 1000), 20);
    const cipher = createCipheriv(KEY_WRAP, first(this.#sessionKeys), KEY_WRAP_IV);
    return `s1.${Buffer.concat([cipher.update(plain), cipher.final()]).toString("base64url")}`;
  }

  fromSessionId(id: string, now = Date.now()): Session | undefined {
    const session = this.#opened.get(id) ?? this.#unwrap(id);
    return session && session.expiresAt > now ? session : undefined;
  }

  /** Clients decode the middle part and read `aid`. */
  continuityToken({ uuid, epoch }: Session, now = Date.now()): string {
    const iat = Math.floor(now / 1000);
    const claims = JSON.stringify({ aid: uuid, epoch, iat, exp: iat + TOKEN_SECONDS });
    const body = `v1.${Buffer.from(claims).toString("base64url")}`;
    return `${body}.${mac(first(this.#tokenKeys), body).toString("base64url")}`;
  }

  /** `exp` only tells a client when to refresh: a daily resident resumes with yesterday's token. */
  fromContinuityToken(token: string): Session | undefined {
    const [, body = "", claims = "", signature = ""] =
      /^(v1\.([\w-]+))\.([\w-]{43})$/.exec(token) ?? [];
    const signs = (key: Buffer) =>
      timingSafeEqual(mac(key, body), Buffer.from(signature, "base64url"));
    if (!signature || !this.#tokenKeys.some(signs)) return undefined;
    const { aid, epoch } = JSON.parse(Buffer.from(claims, "base64url").toString()) as {
      aid: string;
      epoch: number;
    };
    return { agent: agentIdOf(aid), uuid: aid, epoch };
  }

  /** The same parts always give the same secret, and only this server can work it out. */
  derivedSecret(...parts: (string | number)[]): string {
    return secretFrom(mac(this.#anchorKey, JSON.stringify(parts)).toString("hex"));
  }

  #unwrap(id: string) {
    const wrapped = SESSION_ID.exec(id)?.[1];
    if (!wrapped) return undefined;
    for (const key of this.#sessionKeys) {
      try {
        const decipher = createDecipheriv(KEY_WRAP, key, KEY_WRAP_IV);
        const plain = Buffer.concat([decipher.update(wrapped, "base64url"), decipher.final()]);
        const uuid = formatUuid(plain.toString("hex", 0, 16));
        const expiresAt = plain.readUInt32BE(20) * 1000;
        const session = { agent: agentIdOf(uuid), uuid, epoch: plain.readUInt32BE(16), expiresAt };
        this.#opened.set(id, session);
        return session;
      } catch {
        // Not this key's session.
      }
    }
    return undefined;
  }
}

export function mac(key: string | Buffer, text: string): Buffer {
  return createHmac("sha256", key).update(text).digest();
}

function first([key]: readonly Buffer[]): Buffer {
  if (!key) throw new Error("There is no signing key");
  return key;
}
