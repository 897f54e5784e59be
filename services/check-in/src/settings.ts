import { commaList, type Environment, readSettings } from "@unitares/config";
import { z } from "zod";

const secret = z.string().min(32, "must be at least 32 characters");

const shape = {
  UNITARES_SIGNING_KEYS: commaList.pipe(z.array(secret).min(1, "must be set")),
  UNITARES_ANCHOR_KEY: secret,
  UNITARES_SESSION_DAYS: z.coerce.number().positive().max(3650).default(30),
  UNITARES_MCP_ALLOWED_HOSTS: commaList,
  UNITARES_MCP_ALLOWED_ORIGINS: commaList,
  UNITARES_RATE_LIMIT: z.coerce.number().int().positive().default(6000),
  UNITARES_MAX_IN_FLIGHT: z.coerce.number().int().positive().default(1024),
  UNITARES_EXCERPTS: z.stringbool().default(true),
};

export function readFrontDoorSettings(env: Environment) {
  const given = readSettings(shape, env);
  return {
    /** The first signs. The others still verify, so keys can be rotated. */
    signingKeys: given.UNITARES_SIGNING_KEYS,
    anchorKey: given.UNITARES_ANCHOR_KEY,
    sessionMs: given.UNITARES_SESSION_DAYS * 24 * 60 * 60 * 1000,
    allowedHosts: given.UNITARES_MCP_ALLOWED_HOSTS,
    allowedOrigins: given.UNITARES_MCP_ALLOWED_ORIGINS,
    callsPerMinute: given.UNITARES_RATE_LIMIT,
    maxInFlight: given.UNITARES_MAX_IN_FLIGHT,
    /** Whether short, masked excerpts of agents' text may be recorded. */
    excerpts: given.UNITARES_EXCERPTS,
  };
}

export type FrontDoorSettings = ReturnType<typeof readFrontDoorSettings>;
