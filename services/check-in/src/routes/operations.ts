import {
  AUDIT_ANCHOR_PATH,
  AUDIT_EXPORT_PATH,
  AUDIT_KEY_PATH,
  CERTIFICATE_KEYS_PATH,
  DASHBOARD_API,
  DASHBOARD_PATH,
  EVIDENCE_PATH,
  exportRequestSchema,
  outsideEvidenceSchema,
  REVOCATIONS_PATH,
} from "@unitares/contracts";
import type { z } from "zod";
import { jsonSchemaOf } from "../input/parse-input.ts";
import { hookEventSchema } from "./claude-code/hook-event.ts";
import { findingSchema, findingsPageSchema } from "./findings.ts";
import { runtimeActivitySchema, substrateActivitySchema } from "./host-activity.ts";

const responsesOf = (status: number) => ({
  [status]: { description: "Done" },
  default: { description: "It failed, and the body says why" },
});

export function getOperation(summary: string, query?: z.ZodType) {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  const parameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return { summary, parameters, responses: responsesOf(200) };
}

export function postOperation(summary: string, body?: z.ZodType, status = 200) {
  const schema = body ? jsonSchemaOf(body) : { type: "object" };
  const content = { "application/json": { schema } };
  const requestBody = { required: body !== undefined, content };
  return { summary, requestBody, responses: responsesOf(status) };
}

const get = (summary: string) => ({ get: getOperation(summary) });
const post = (...described: Parameters<typeof postOperation>) => ({
  post: postOperation(...described),
});

const noSessions = {
  summary: "Not offered: the server keeps no MCP sessions",
  responses: { 405: { description: "Use POST" } },
};

/** Every route but the tool call and the leases, which have replies of their own. */
export function plainPaths() {
  return {
    "/mcp": {
      ...post("MCP over Streamable HTTP: one JSON-RPC message"),
      get: noSessions,
      delete: noSessions,
    },
    "/v1/tools": get("The tools and their arguments"),
    [EVIDENCE_PATH]: post("Record what CI saw of an agent's work", outsideEvidenceSchema),
    "/v1/traces": {
      post: {
        ...postOperation("Take OpenTelemetry spans, as OTLP/HTTP"),
        requestBody: {
          required: true,
          content: { "application/json": {}, "application/x-protobuf": {} },
        },
      },
    },
    "/v1/hooks/claude-code": post("Judge or record a Claude Code hook event", hookEventSchema),
    [CERTIFICATE_KEYS_PATH]: get("The public keys that sign birth certificates"),
    [REVOCATIONS_PATH]: get("The certificates that were revoked or renewed"),
    [AUDIT_KEY_PATH]: get("The public keys that sign checkpoints"),
    [AUDIT_ANCHOR_PATH]: get("A signed checkpoint of every partition (operators)"),
    [AUDIT_EXPORT_PATH]: post("A bundle, as JSON Lines (auditors)", exportRequestSchema),
    "/api/findings": {
      get: getOperation("The findings, newest first (operators)", findingsPageSchema),
      ...post("Report a finding. A repeated fingerprint counts once", findingSchema),
    },
    "/v1/taxonomy": get("The classes of findings"),
    "/v1/substrate/observe": post(
      "Record the activity of a session that has no identity",
      substrateActivitySchema,
      201,
    ),
    "/v1/runtime/observe": post("Record what an agent's host saw", runtimeActivitySchema, 201),
    "/openapi.json": get("This document"),
    "/health": get("The process is up"),
    "/health/live": get("The process is up"),
    "/health/ready": get("A check-in would succeed"),
    "/metrics": get("Prometheus metrics"),
    [DASHBOARD_PATH]: get("The operators' dashboard"),
    [`${DASHBOARD_API}/links`]: post("Make a link that signs in to the dashboard (operators)"),
    [`${DASHBOARD_API}/sign-in`]: post("For the dashboard: redeem a link"),
    [`${DASHBOARD_API}/sign-out`]: post("For the dashboard: end the session"),
    [`${DASHBOARD_API}/session`]: get("For the dashboard: who is signed in"),
    [`${DASHBOARD_API}/tool`]: post("For the dashboard: call a tool"),
    [`${DASHBOARD_API}/read`]: post("For the dashboard: read a view"),
    [`${DASHBOARD_API}/proof`]: post("For the dashboard: check an event's inclusion proof"),
    [`${DASHBOARD_API}/changes`]: get("For the dashboard: a stream of changes"),
  };
}
