import { readFile } from "node:fs/promises";
import { logger, raiseAlarm } from "@unitares/telemetry";
import { createLocalJWKSet, errors, type JSONWebKeySet, type JWTPayload, jwtVerify } from "jose";
import { type IssuerEntry, keyAddress } from "./credentials-file.ts";

const REFRESH_MS = 5 * 60_000;
/** Anyone can present a token with a new key id, so that alone fetches no more often than this. */
const COOLDOWN_MS = 2000;
const FETCH_MS = 3000;
const CLOCK_SKEW_SECONDS = 30;

/** Checks one issuer's tokens. While the issuer is out of reach, the keys that it last gave still count. */
export class OidcIssuer {
  readonly entry: IssuerEntry;
  #keys = createLocalJWKSet({ keys: [] });
  #fetchedAt = Number.NEGATIVE_INFINITY;
  #fetching = Promise.resolve();

  constructor(entry: IssuerEntry) {
    this.entry = entry;
  }

  /** The token's claims, if this issuer signed it for this server and it is still good. */
  async verify(token: string): Promise<JWTPayload | undefined> {
    const { name, url: issuer, audience } = this.entry;
    const options = {
      issuer,
      audience,
      requiredClaims: ["exp", "sub"],
      clockTolerance: CLOCK_SKEW_SECONDS,
    };
    void this.#refreshAfter(REFRESH_MS);
    try {
      const { payload } = await jwtVerify(token, this.#keys, options).catch(
        async (error: unknown) => {
          if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
          await this.#refreshAfter(COOLDOWN_MS);
          return jwtVerify(token, this.#keys, options);
        },
      );
      return payload;
    } catch (error) {
      logger.debug({ issuer: name, reason: (error as Error).message }, "An OIDC token was refused");
      return undefined;
    }
  }

  #refreshAfter(ageMs: number): Promise<void> {
    if (performance.now() - this.#fetchedAt < ageMs) return this.#fetching;
    this.#fetchedAt = performance.now();
    this.#fetching = this.#fetchKeys().catch((err: unknown) => {
      raiseAlarm("oidc_keys_unreachable", "An issuer's keys could not be fetched", {
        err,
        issuer: this.entry.name,
      });
    });
    return this.#fetching;
  }

  async #fetchKeys(): Promise<void> {
    const { url, jwks_url, jwks_token_file } = this.entry;
    const discover = async () => {
      const address = `${url.replace(/\/$/, "")}/.well-known/openid-configuration`;
      return keyAddress.parse((await getJson<{ jwks_uri: string }>(address)).jwks_uri);
    };
    // Kubernetes replaces the file as the token in it ages.
    const bearer = jwks_token_file && (await readFile(jwks_token_file, "utf8")).trim();
    this.#keys = createLocalJWKSet(
      await getJson<JSONWebKeySet>(jwks_url ?? (await discover()), bearer),
    );
  }
}

async function getJson<Body>(address: string, bearer?: string): Promise<Body> {
  const response = await fetch(address, {
    headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
    redirect: "error",
    signal: AbortSignal.timeout(FETCH_MS),
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return (await response.json()) as Body;
}
