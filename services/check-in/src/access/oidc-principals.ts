import { decodeJwt, type JWTPayload } from "jose";
import { LRUCache } from "lru-cache";
import type { CredentialsFile } from "./credentials-file.ts";
import { OidcIssuer } from "./oidc-issuer.ts";
import { enrolmentFrom, matcher } from "./patterns.ts";
import type { Principal } from "./principal.ts";

const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/;
/** An agent sends its token with every call, and a signature check costs more than a check-in. */
const REMEMBERED_MS = 60_000;

type Rule = CredentialsFile["enrolments" | "operators"][number];

/** Turns OIDC tokens into principals, by the rules of the credentials file. */
export class OidcPrincipals {
  readonly #file: CredentialsFile;
  readonly #issuers: readonly OidcIssuer[];
  readonly #known = new LRUCache<string, Principal>({ max: 50_000, ttl: REMEMBERED_MS });

  constructor(file: CredentialsFile) {
    this.#file = file;
    this.#issuers = file.issuers.map((entry) => new OidcIssuer(entry));
  }

  async find(token: string, digest: string): Promise<Principal | undefined> {
    const known = this.#known.get(digest);
    if (known || this.#issuers.length === 0 || !JWT.test(token)) return known;
    const claimed = claimedIssuer(token);
    for (const issuer of this.#issuers.filter(({ entry }) => entry.url === claimed)) {
      const claims = await issuer.verify(token);
      const principal = claims && this.#principalOf(issuer.entry.name, claims);
      if (!principal) continue;
      const ttl = Math.ceil(Math.min(REMEMBERED_MS, (claims.exp ?? 0) * 1000 - Date.now()));
      if (ttl > 0) this.#known.set(digest, principal, { ttl });
      return principal;
    }
    return undefined;
  }

  /** The first enrolment that matches counts. An operator has the roles of every rule that matches. */
  #principalOf(issuer: string, claims: JWTPayload): Principal | undefined {
    const applies = (rule: Rule) =>
      rule.issuer === issuer &&
      Object.entries(rule.claims ?? {}).every(([name, patterns]) =>
        valuesOf(claims, name).some(matcher(patterns)),
      );
    const enrolment = this.#file.enrolments.find(applies);
    const grants = this.#file.operators.filter(applies);
    const [grant] = grants;
    if (!enrolment && !grant) return undefined;
    return {
      // The subject keeps apart the anchors and idempotency keys of workloads that share a rule.
      ...(enrolment && {
        enrolment: enrolmentFrom({ ...enrolment, name: `${enrolment.name}:${claims.sub}` }),
      }),
      ...(grant && {
        operator: {
          name: `${issuer}:${valuesOf(claims, grant.name_claim)[0] ?? claims.sub}`,
          roles: [...new Set(grants.flatMap(({ roles }) => roles))],
        },
      }),
    };
  }
}

function claimedIssuer(token: string): string | undefined {
  try {
    return decodeJwt(token).iss;
  } catch {
    return undefined;
  }
}

function valuesOf(claims: JWTPayload, name: string): string[] {
  // Some providers let people type in any address, and only mark it as unverified.
  if (name === "email" && [false, "false"].includes(claims.email_verified as string)) return [];
  const values: unknown[] = [claims[name]].flat();
  return values
    .filter((value) => ["string", "number", "boolean"].includes(typeof value))
    .map(String);
}
