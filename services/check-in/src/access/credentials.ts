import { hash } from "node:crypto";
import { commaList, type Environment, readSettings, SettingsError } from "@unitares/config";
import { type OperatorRole, type Zone, zoneSchema } from "@unitares/contracts";
import picomatch from "picomatch";
import { z } from "zod";

/** The right to onboard agents, into one zone and under certain names. */
export interface Enrolment {
  readonly name: string;
  readonly zone: Zone;
  mayClaim(agentName: string): boolean;
}

export interface Operator {
  readonly name: string;
  readonly roles: readonly OperatorRole[];
}

/** What a request's bearer token, or the lack of one, entitles it to. */
export interface Principal {
  readonly enrolment?: Enrolment;
  readonly operator?: Operator;
}

export function holdsRole({ operator }: Principal, role: OperatorRole): boolean {
  if (!operator) return false;
  return role === "viewer" || operator.roles.includes("admin") || operator.roles.includes(role);
}

const token = z.string().min(16, "must be at least 16 characters").optional();

const shape = {
  UNITARES_OPERATOR_TOKEN: token,
  UNITARES_ENROLMENT_TOKEN: token,
  UNITARES_HTTP_API_TOKEN: z.string().optional(),
  UNITARES_MCP_BEARER_TOKENS: commaList,
  UNITARES_ENROLMENT_NAMES: commaList,
  UNITARES_ZONE: zoneSchema.optional(),
};

export class Credentials {
  /** Every configured token, so that none can be quoted into the log. */
  readonly tokens: readonly string[];
  readonly #anonymous: Principal;
  /** Keyed by hash, so the time that a lookup takes says nothing about a token. */
  readonly #byToken = new Map<string, Principal>();

  constructor(env: Environment, isLoopback: boolean) {
    const given = readSettings(shape, env);
    const zone = given.UNITARES_ZONE ?? (isLoopback ? "development" : "production");
    const names = given.UNITARES_ENROLMENT_NAMES;
    const mayClaim = names.length > 0 ? nameMatcher(names) : () => true;
    const enrolmentTokens = [
      given.UNITARES_ENROLMENT_TOKEN ?? [],
      given.UNITARES_HTTP_API_TOKEN ?? [],
      given.UNITARES_MCP_BEARER_TOKENS,
    ].flat();
    if (!isLoopback && enrolmentTokens.length === 0) {
      throw new SettingsError(
        "Listening beyond loopback needs an enrolment credential, or anyone could onboard. " +
          "Set UNITARES_ENROLMENT_TOKEN to a long random value.",
      );
    }
    const operatorToken = given.UNITARES_OPERATOR_TOKEN;
    if (operatorToken && enrolmentTokens.includes(operatorToken)) {
      throw new SettingsError(
        "UNITARES_OPERATOR_TOKEN must differ from the tokens that agents hold.",
      );
    }

    const enrolment = { name: "default", zone, mayClaim };
    const isOpen = isLoopback && given.UNITARES_MCP_BEARER_TOKENS.length === 0;
    this.#anonymous = isOpen ? { enrolment } : {};
    for (const each of enrolmentTokens) this.#byToken.set(hash("sha256", each), { enrolment });
    if (operatorToken) {
      const operator = { name: "operator", roles: ["admin"] as const };
      this.#byToken.set(hash("sha256", operatorToken), { enrolment, operator });
    }
    this.tokens = [...enrolmentTokens, ...(operatorToken ? [operatorToken] : [])];
  }

  /** A token that means nothing here counts as none: clients send the one they have everywhere. */
  async principalFor(bearer: string | undefined): Promise<Principal> {
    return (bearer && this.#byToken.get(hash("sha256", bearer))) || this.#anonymous;
  }
}

function nameMatcher(patterns: string[]): (name: string) => boolean {
  const matches = picomatch(patterns, { nocase: true, dot: true, bash: true });
  return (name) => matches(name);
}
