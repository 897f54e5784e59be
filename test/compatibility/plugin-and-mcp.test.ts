import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { describe, expect, test } from "vitest";
import { claim, Leases } from "../leases/support.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { askMcp, postToMcp } from "./sdk-session.ts";

const server = useServer();

describe("what the governance plugin's scripts send and read", () => {
  // The plugin sends whatever token it has, to a server that may have none.
  const plugin = () => new Rest(server.url, "a-token-from-the-old-server");

  test("the health probe", async () => {
    expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({ status: "ok" });
    expect(await (await plugin().fetch("/v1/health")).json()).toMatchObject({
      ok: true,
      status: "ok",
    });
  });

  test("an orchestrator's anchor keeps one identity", async () => {
    const anchor = { name: "thread", client_session_id: "agent:/thread-7", orchestrated: true };
    const first = await plugin().call("onboard", anchor);
    expect(first).toMatchObject({ uuid: expect.any(String), display_name: "thread" });
    expect((await plugin().call("onboard", anchor)).uuid).toBe(first.uuid);
  });

  test("a hook's check-in has metadata and no confidence", async () => {
    const agent = await plugin().onboard({ name: "repo#8dd1", model_type: "claude-code" });
    const reply = await agent.call("process_agent_update", {
      response_text: "Turn ended after 3 tool calls",
      complexity: 0.3,
      epistemic_class: "substrate_interpretation",
      metadata: { source: "plugin_hook", event: "turn_stop" },
    });
    expect(reply.success).toBe(true);
    expect(reply.warnings).toBeUndefined();
  });

  test("recall needs no session, and one matching word is enough", async () => {
    const agent = await plugin().onboard();
    const lead = {
      summary: "The ratelimiter drops bursts",
      details: "After a restart",
      tags: ["handoff"],
    };
    const { discovery_id } = await agent.call("knowledge", {
      action: "store",
      discovery_type: "bug",
      ...lead,
    });
    const found = await plugin().call("knowledge", {
      action: "search",
      query: "ratelimiter branchname handoff",
      search_mode: "auto",
      operator: "OR",
      limit: 12,
      include_details: true,
    });
    expect(found.discoveries).toMatchObject([{ id: discovery_id, status: "open", ...lead }]);
    expect(found.low_confidence).not.toBe(true);
  });

  test("an edit's lease blocks a second session until it is released", async () => {
    const leases = new Leases(plugin());
    const edit = (holder: string) =>
      leases.post(
        "acquire",
        claim("file:///repo/a file.py", holder, {
          ttl_s: 30,
          holder_pid: "4242",
          intent: "claude plugin Edit",
          audit_session: randomUUID(),
        }),
      );
    const first = "5f1c3c2e-7a54-5b0e-9d0a-0c6f6d1f8a01";
    const second = "5f1c3c2e-7a54-5b0e-9d0a-0c6f6d1f8a02";
    const { lease_id } = (await edit(first)).lease;
    expect(await edit(second)).toMatchObject({
      error: "held_by_other",
      blocking_lease_id: lease_id,
    });
    expect((await leases.post("release", { lease_id, release_reason: "normal" })).ok).toBe(true);
    expect((await leases.post("heartbeat", { lease_id })).error).toBe("not_found");
    expect((await edit(second)).ok).toBe(true);
  });

  test("the skill, and the sink for sessions with no identity", async () => {
    const { skills } = await plugin().call("skills", { name: "governance-fundamentals" });
    expect(skills).toMatchObject([
      { content: expect.any(String), content_hash: expect.any(String) },
    ]);
    const body = JSON.stringify({ slot_key: "slot", event: "turn_stop", tool_count: 3 });
    expect((await plugin().fetch("/v1/substrate/observe", { method: "POST", body })).ok).toBe(true);
  });
});

describe("the MCP conformance scenarios that apply to a server with tools alone", () => {
  test.each(["2025-06-18", "2025-11-25"])("initialize and ping at %s", async (protocolVersion) => {
    const hello = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const { result } = await askMcp(server.url, "initialize", hello);
    expect(result.protocolVersion).toBe(protocolVersion);
    expect(Object.keys(result.capabilities)).toEqual(["tools"]);
    expect((await postToMcp(server.url, { method: "notifications/initialized" })).status).toBe(202);
    expect((await askMcp(server.url, "ping")).result).toEqual({});
  });

  test("every listed tool is described, and review costs a model under 2.2 KB", async () => {
    const tools: Reply[] = (await askMcp(server.url, "tools/list")).result.tools;
    const described = { description: expect.stringMatching(/\w/), inputSchema: { type: "object" } };
    for (const tool of tools) expect(tool).toMatchObject(described);
    const review = tools.filter(({ name }) => name === "dialectic" || name === "request_review");
    expect(review).toHaveLength(2);
    expect(JSON.stringify(review).length).toBeLessThan(2200);
  });

  test("an unknown tool is an error result", async () => {
    const { result } = await askMcp(server.url, "tools/call", { name: "no_such_tool" });
    expect(result).toMatchObject({ isError: true, content: [{ type: "text" }] });
  });

  test("a foreign Host or Origin is refused", async () => {
    const ping = { id: 1, method: "ping" };
    expect((await postToMcp(server.url, ping, { origin: "http://other.example" })).status).toBe(
      403,
    );
    const sent = request(`${server.url}/mcp/`, {
      method: "POST",
      headers: { host: "other.example" },
    });
    const [response] = (await once(sent.end(), "response")) as [IncomingMessage];
    expect(response.resume().statusCode).toBe(421);
  });
});

test("every tool name that existing clients call is there", async () => {
  const names =
    `onboard start_session identity process_agent_update sync_state get_governance_metrics
    check_working_state outcome_event record_result knowledge search_shared_memory store_finding
    update_finding leave_note dialectic request_review self_recovery agent archive_orphan_agents
    skills calibration observe health_check list_tools describe_tool`.split(/\s+/);
  const codes = await Promise.all(
    names.map(async (name) => (await server.rest.call(name)).error_code),
  );
  expect(names.filter((_, index) => codes[index] === "TOOL_NOT_FOUND")).toEqual([]);
});
