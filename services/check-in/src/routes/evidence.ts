import { hash } from "node:crypto";
import { readSettings, SettingsError } from "@unitares/config";
import {
  EVIDENCE_PATH,
  excerptOf,
  outcomeRequest,
  outsideEvidenceSchema,
} from "@unitares/contracts";
import { z } from "zod";
import { holdsRole, type Principal } from "../access/credentials.ts";
import { Call } from "../calls/call.ts";
import type { Door } from "../calls/door.ts";
import { refused, UnauthorizedError } from "../calls/refused.ts";
import { bearerOf } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";
import type { UnknownKey } from "../input/coerce.ts";
import { inputParser, warningFor } from "../input/parse-input.ts";
import { submitOutcome } from "../tools/verdicts/outcome.ts";

const NOTE_LENGTH = 400;
const GRADES = {
  external_signal: "externally_verified",
  server_observation: "substrate_observed",
} as const;

/** CI's own token is good for this route and for nothing else. */
const CI: Principal = { operator: { name: "ci", roles: [] } };

const parseEvidence = inputParser(outsideEvidenceSchema);

/** The only way to a weight above what an agent can give itself. */
export const evidenceRoutes: Routes = (app, door) => {
  const isEvidenceToken = evidenceTokenCheck(door);

  app.post(EVIDENCE_PATH, async (request) => {
    const bearer = bearerOf(request);
    const principal =
      bearer && isEvidenceToken(bearer) ? CI : await door.credentials.principalFor(bearer);
    if (!principal.operator) throw new UnauthorizedError();
    if (principal !== CI && !holdsRole(principal, "admin")) {
      throw refused("PERMISSION_DENIED", "This needs the evidence token or an admin's token.");
    }
    const unknownKeys: UnknownKey[] = [];
    const { idempotency_key, ...evidence } = parseEvidence(request.body ?? {}, unknownKeys);
    const key = idempotency_key ?? request.headers["idempotency-key"]?.toString();
    const call = new Call(door, {
      principal,
      idempotency: key ? { scope: EVIDENCE_PATH, key, body: evidence } : undefined,
    });
    const agent = call.agentNamed("agent_id", evidence.agent_id);
    const outcome = await submitOutcome(call, agent, {
      ...outcomeRequest(agent, evidence),
      grade: GRADES[evidence.verification_source],
      note: evidence.summary && excerptOf(evidence.summary, NOTE_LENGTH),
    });
    const warnings = unknownKeys.length > 0 ? unknownKeys.slice(0, 20).map(warningFor) : undefined;
    return { success: true, agent_id: agent, ...outcome, warnings };
  });
};

function evidenceTokenCheck({ env, credentials }: Door): (bearer: string) => boolean {
  const shape = {
    UNITARES_EVIDENCE_TOKEN: z.string().min(16, "must be at least 16 characters").optional(),
  };
  const token = readSettings(shape, env).UNITARES_EVIDENCE_TOKEN;
  if (token && credentials.tokens.includes(token)) {
    throw new SettingsError("UNITARES_EVIDENCE_TOKEN must differ from every other token.");
  }
  // Comparing hashes takes the same time however much of a guess is right.
  const expected = token && hash("sha256", token);
  return (bearer) => hash("sha256", bearer) === expected;
}
