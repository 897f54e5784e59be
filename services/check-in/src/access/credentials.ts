import { hash } from "node:crypto";
import { commaList, type Environment, readSettings, SettingsError } from "@unitares/config";
import { zoneSchema } from "@unitares/contracts";
import { z } from "zod";
import { readCredentialsFile } from "./credentials-file.ts";
import { OidcPrincipals } from "./oidc-principals.ts";
import { enrolmentFrom } from "./patterns.ts";
import type { Principal } from "./principal.ts";

export { type Enrolment, holdsRole, type Operator, type Principal } from "./principal.ts";

const token = z.string().min(16, "must be at least 16 characters").optional();

const shape = {
  UNITARES_OPERATOR_TOKEN: token,
  UNITARES_ENROLMENT_TOKEN: token,
  UNITARES_HTTP_API_TOKEN: z.string().optional(),
  UNITARES_MCP_BEARER_TOKENS: commaList,
  UNITARES_ENROLMENT_NAMES: commaList,
  UNITARES_ZONE: zoneSchema.optional(),
  UNITARES_CREDENTIALS_FILE: z.string().optional(),
};

export class Credentials {
  /** Every token in the environment, so that none can be quoted into the log. */
  readonly tokens: readonly string[];
  readonly #anonymous: Principal;
  /** Keyed by hash, so the time that a lookup takes says nothing about a token. */
  readonly #byToken = new Map<string, Principal>();
  readonly #oidc: OidcPrincipals;

  constructor(env: Environment, isLoopback: boolean) {
    const given = readSettings(shape, env);
    const zone = given.UNITARES_ZONE ?? (isLoopback ? "development" : "production");
    const file = readCredentialsFile(given.UNITARES_CREDENTIALS_FILE);
    const enrolmentTokens = [
      given.UNITARES_ENROLMENT_TOKEN ?? [],
      given.UNITARES_HTTP_API_TOKEN ?? [],
      given.UNITARES_MCP_BEARER_TOKENS,
    ].flat();
    if (!isLoopback && enrolmentTokens.length + file.enrolments.length === 0) {
      throw new SettingsError(
        "Listening beyond loopback needs an enrolment credential, or anyone could onboard. " +
          "Set UNITARES_ENROLMENT_TOKEN to a long random value, or list enrolments in UNITARES_CREDENTIALS_FILE.",
      );
    }
    const operatorToken = given.UNITARES_OPERATOR_TOKEN;
    if (operatorToken && enrolmentTokens.includes(operatorToken)) {
      throw new SettingsError(
        "UNITARES_OPERATOR_TOKEN must differ from the tokens that agents hold.",
      );
    }

    const enrolment = enrolmentFrom({
      name: "default",
      zone,
      names: given.UNITARES_ENROLMENT_NAMES,
    });
    // Zones and names in the file would bind nobody if an agent could just leave its token out.
    const isOpen =
      isLoopback && given.UNITARES_MCP_BEARER_TOKENS.length + file.enrolments.length === 0;
    this.#anonymous = isOpen ? { enrolment } : {};
    for (const each of enrolmentTokens) this.#byToken.set(hash("sha256", each), { enrolment });
    if (operatorToken) {
      const operator = { name: "operator", roles: ["admin"] as const };
      this.#byToken.set(hash("sha256", operatorToken), { enrolment, operator });
    }
    this.tokens = [...enrolmentTokens, ...(operatorToken ? [operatorToken] : [])];

    for (const entry of file.enrolments) this.#admit(entry, { enrolment: enrolmentFrom(entry) });
    for (const entry of file.operators)
      this.#admit(entry, { operator: { name: entry.name, roles: entry.roles } });
    this.#oidc = new OidcPrincipals(file);
  }

  /** A token that means nothing here counts as none: clients send the one they have everywhere. */
  async principalFor(bearer: string | undefined): Promise<Principal> {
    if (!bearer) return this.#anonymous;
    const digest = hash("sha256", bearer);
    return this.#byToken.get(digest) ?? (await this.#oidc.find(bearer, digest)) ?? this.#anonymous;
  }

  #admit(
    { name, token_sha256 = [] }: { name: string; token_sha256?: string[] },
    principal: Principal,
  ): void {
    for (const digest of token_sha256) {
      if (this.#byToken.has(digest))
        throw new SettingsError(`The token of ${name} is also set in the environment.`);
      this.#byToken.set(digest, principal);
    }
  }
}
