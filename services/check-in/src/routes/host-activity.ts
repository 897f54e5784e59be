import { hash } from "node:crypto";
import { ActivityObserved, ActivityReported, excerptOf, maskSecretsIn } from "@unitares/contracts";
import { z } from "zod";
import { beginCall } from "../calls/dispatch.ts";
import { refused } from "../calls/refused.ts";
import { callFor, originOf } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";
import { inputParser } from "../input/parse-input.ts";

const RUNTIME_PATH = "/v1/runtime/observe";

const label = z.string().trim().max(200);
const count = z.int().min(0).default(0);

export const substrateActivitySchema = z.object({
  slot_key: z.string().trim().min(1).max(1000),
  event: label.default("turn_stop"),
  tool_count: count,
  summary_excerpt: z.string().optional(),
  plugin_version: label.optional(),
});
const parseSubstrate = inputParser(substrateActivitySchema);

export const runtimeActivitySchema = z.object({
  agent_uuid: label.optional(),
  client_session_id: z.string().trim().max(600).optional(),
  event_id: label.optional(),
  observation_kind: z.enum(["heartbeat", "activity_rollup"]),
  observed_at: z.iso.datetime({ offset: true, local: true }).optional(),
  tool_count: count,
  tool_delta: count,
  window_seconds: z.number().min(0).optional(),
  host_family: label.optional(),
  model: label.optional(),
  plugin_version: label.optional(),
});
const parseRuntime = inputParser(runtimeActivitySchema);

/** What a host's hooks saw. Both routes record it, and neither counts as a check-in. */
export const hostActivityRoutes: Routes = (app, door) => {
  app.post("/v1/substrate/observe", async (request, reply) => {
    const call = await callFor(door, request);
    const seen = parseSubstrate(request.body ?? {});
    const text = door.settings.excerpts ? seen.summary_excerpt : undefined;
    // A slot is the host's own session id, which may also be an agent's anchor.
    const slot = `slot-${hash("sha256", seen.slot_key).slice(0, 20)}`;
    const activity = maskSecretsIn({
      source: "substrate" as const,
      kind: seen.event,
      toolCount: seen.tool_count,
      excerpt: text && excerptOf(text),
      pluginVersion: seen.plugin_version,
    });
    await call.submit(ActivityReported, slot, activity, ActivityObserved);
    return reply.code(201).send({ success: true });
  });

  app.post(RUNTIME_PATH, async (request, reply) => {
    const { principal, sessionId } = await originOf(door, request);
    const seen = parseRuntime(request.body ?? {});
    const call = await beginCall(door, {
      principal,
      proof: { sessionId: seen.client_session_id ?? sessionId, uuid: seen.agent_uuid },
      // A resent event has the same id but a longer window, so its body is not compared.
      idempotency: seen.event_id
        ? { scope: RUNTIME_PATH, key: seen.event_id, body: null }
        : undefined,
    });
    const { agent } = call;
    if (seen.agent_uuid && call.agentNamed("agent_uuid", seen.agent_uuid) !== agent) {
      throw refused("PERMISSION_DENIED", "agent_uuid is not the agent that holds this session.");
    }
    const activity = maskSecretsIn({
      source: "runtime" as const,
      kind: seen.observation_kind,
      toolCount: seen.tool_count,
      toolDelta: seen.tool_delta,
      windowSeconds: seen.window_seconds,
      observedAt: seen.observed_at,
      host: seen.host_family,
      model: seen.model,
      pluginVersion: seen.plugin_version,
    });
    await call.submit(ActivityReported, agent, activity, ActivityObserved);
    return reply.code(201).send({ success: true });
  });
};
