import { hash } from "node:crypto";
import {
  agentHistory,
  type DataOf,
  FINDINGS,
  FindingRecorded,
  FindingRepeated,
  FindingReported,
  findingSeverities,
  maskSecretsIn,
  parsePositionId,
} from "@unitares/contracts";
import { z } from "zod";
import { parseAgentName } from "../access/agent-id.ts";
import { badArgument } from "../calls/refused.ts";
import { callFor } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";
import { inputParser } from "../input/parse-input.ts";

const PATH = "/api/findings";
const BODY_BYTES = 64 * 1024;

const label = z.string().trim().min(1).max(200);
export const findingSchema = z.looseObject({
  type: label.endsWith("_finding"),
  severity: z.enum(findingSeverities),
  message: z.string().trim().min(1),
  agent_id: label,
  agent_name: label,
  fingerprint: label,
  change_token: z.string().max(200).optional(),
  client_session_id: z.string().max(600).optional(),
});
const parseFinding = inputParser(findingSchema);
export const findingsPageSchema = z.object({
  limit: z.int().min(1).max(200).default(50),
  cursor: z.string().optional(),
});
const parsePage = inputParser(findingsPageSchema);

const short = (text: string) => hash("sha256", text, "base64url").slice(0, 22);

export const findingRoutes: Routes = (app, door) => {
  app.post(PATH, { bodyLimit: BODY_BYTES }, async (request) => {
    const { client_session_id, ...finding } = parseFinding(request.body ?? {});
    const call = await callFor(door, request, client_session_id);
    const { type, severity, message, agent_id, agent_name, fingerprint, change_token, ...extra } =
      finding;
    const agentId = parseAgentName(agent_id)?.id ?? agent_id;
    const report = {
      ...maskSecretsIn({
        type,
        severity,
        message,
        agentId,
        agentName: agent_name,
        fingerprint,
        extra,
      }),
      // Masking could make two fingerprints alike, so repeats are told by their hashes.
      identity: short(fingerprint),
      condition: change_token ? short(change_token) : undefined,
    };
    const answer = await call.submit(
      FindingReported,
      FINDINGS,
      report,
      FindingRecorded,
      FindingRepeated,
    );
    const event = answer.type === "FindingRecorded" ? onTheWire(answer.data) : null;
    return { success: true, deduped: event === null, event };
  });

  app.get(PATH, async (request) => {
    const call = await callFor(door, request);
    call.requireOperator("viewer");
    const { limit, cursor } = parsePage(request.query);
    if (cursor && !parsePositionId("e", cursor)) {
      throw badArgument("cursor", "must be the next_cursor of the page before");
    }
    const wanted = { agent: FINDINGS, types: [FindingRecorded.name], limit, cursor };
    const { events, next } = await call.ask(agentHistory, { ...wanted, order: "newest" });
    const findings = events.map(({ data }) => onTheWire(data as DataOf<typeof FindingRecorded>));
    return { success: true, findings, next_cursor: next };
  });
};

function onTheWire(finding: DataOf<typeof FindingRecorded>) {
  const { type, severity, message, fingerprint } = finding;
  return {
    ...finding.extra,
    type,
    severity,
    message,
    fingerprint,
    agent_id: finding.agentId,
    agent_name: finding.agentName,
    event_id: finding.number,
    timestamp: new Date(finding.at).toISOString(),
  };
}
