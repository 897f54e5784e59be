import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { approve, requestWithThesis, seasoned } from "../reviews/support.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { SdkSession, transports } from "./sdk-session.ts";

const RESIDENT = "Lookout";
const WORK = "Tidied the configuration loader and added two unit tests";
const PRIVILEGED = ["persistent", "autonomous"];
const server = useServer({ env: { UNITARES_RESIDENTS: RESIDENT } });

const word = () =>
  `zq${randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => "ghijklmnop".charAt(+digit))}`;
const number = expect.any(Number);

describe.each(transports)("what the Python SDK sends and reads, over %s", (transport) => {
  const connect = () => new SdkSession(server.url, transport);
  const onboarded = async (args: object = {}) => {
    const client = connect();
    await client.call("onboard", { name: word(), force_new: true, ...args });
    return client;
  };
  const checkIn = (client: SdkSession, args: object = {}) =>
    client.call("sync_state", {
      response_text: WORK,
      complexity: 0.3,
      confidence: 0.7,
      response_mode: "compact",
      ...args,
    });
  const record = (client: SdkSession) =>
    client.call("agent", { action: "get", agent_id: client.uuid });

  test("two residents on one host get two identities, each named by its token", async () => {
    const resident = { name: word(), model_type: "resident_agent", client_hint: "resident" };
    const one = await connect().call("onboard", resident);
    const other = await connect().call("onboard", resident);
    expect(one).toMatchObject({ is_new: true, resident_registration: { status: "not_on_roster" } });
    expect(one.uuid).not.toBe(other.uuid);
    const [version, claims] = one.continuity_token.split(".");
    expect([version, JSON.parse(Buffer.from(claims, "base64url").toString()).aid]).toEqual([
      "v1",
      one.uuid,
    ]);
  });

  test("an anchor resumes on a new connection, and an unknown one mints nothing", async () => {
    const first = await onboarded();
    await checkIn(first);
    const second = connect();
    const anchor = { agent_uuid: first.uuid, continuity_token: first.token, resume: true };
    expect((await second.call("identity", anchor)).uuid).toBe(first.uuid);
    await checkIn(second);
    expect((await record(second)).total_updates).toBe(2);
    expect((await second.call("check_working_state", { lite: false })).history_size).toBe(2);

    const unknown = connect().call("identity", { agent_uuid: randomUUID(), resume: true });
    await expect(unknown).rejects.toMatchObject({
      cause: { recovery: { reason: "uuid_not_found" } },
    });
  });

  test("lineage is recorded, and a session id cannot be worked out from a uuid", async () => {
    const parent = await onboarded();
    const child = await onboarded({ parent_agent_id: parent.uuid, spawn_reason: "subagent" });
    expect(await record(child)).toMatchObject({
      parent_agent_id: expect.any(String),
      spawn_reason: "subagent",
    });
    const guessed = { client_session_id: `agent-${parent.uuid.slice(0, 12)}` };
    await expect(checkIn(connect(), guessed)).rejects.toThrow("client_session_id");
  });

  test("only the roster grants the privileged tags", async () => {
    const resident = await onboarded({ name: RESIDENT });
    expect((await record(resident)).tags).toEqual(expect.arrayContaining(PRIVILEGED));
    const other = await onboarded();
    const update = { action: "update", agent_id: other.uuid, tags: PRIVILEGED };
    await expect(other.call("agent", update)).rejects.toThrow("persistent");
    expect((await record(other)).tags).toEqual(["ephemeral"]);
  });

  test.each(["minimal", "compact", "standard", "mirror", "full", "auto"])(
    "a %s check-in has its decision and metrics at the top level",
    async (response_mode) => {
      const reply = await checkIn(await onboarded(), { response_mode });
      expect(reply).toMatchObject({
        decision: { action: "proceed" },
        metrics: { E: number, I: number, S: number, V: number, coherence: number, risk: number },
      });
      expect(reply.margin ?? "").toBeTypeOf("string");
    },
  );

  test("words and numeric strings are read, and values out of range are refused", async () => {
    const client = await onboarded();
    await checkIn(client, { complexity: "low", confidence: "0.7" });
    await expect(checkIn(client, { complexity: 7 })).rejects.toThrow("complexity");
    await expect(checkIn(client, { confidence: 3 })).rejects.toThrow("confidence");
    expect((await client.call("check_working_state")).metrics).toHaveProperty("E");
    expect(await client.call("get_governance_metrics", { lite: false })).toMatchObject({
      E: number,
    });
  });

  test("an outcome binds to its prediction, and calibration can be read", async () => {
    const client = await onboarded();
    const { prediction_id } = await checkIn(client);
    expect(
      await client.call("record_result", { outcome_type: "test_passed", prediction_id }),
    ).toMatchObject({
      outcome_id: expect.any(String),
      is_bad: false,
      prediction_binding: "registry",
    });
    await expect(client.call("record_result", { outcome_type: "nope" })).rejects.toThrow(
      "outcome_type",
    );
    const calibration = await client.call("calibration", { action: "check" });
    expect(calibration.calibrated).toBeTypeOf("boolean");
    expect(calibration).toHaveProperty("accuracy");
  });

  test("another agent finds a discovery and a note under every name for the list", async () => {
    const [writer, reader, token] = [await onboarded(), await onboarded(), word()];
    const discovery = { discovery_type: "bug_found", severity: "medium", tags: ["cache"] };
    const summary = `The ${token} cache loses entries`;
    const stored = await writer.call("knowledge", { action: "store", summary, ...discovery });
    const note = await writer.call("knowledge", { action: "note", summary: `Warm ${token} first` });
    const found = await reader.call("search_shared_memory", { query: token });
    for (const list of [found.results, found.discoveries, found.memory_suggestions] as Reply[][]) {
      expect(new Set(list.map(({ id }) => id))).toEqual(
        new Set([stored.discovery_id, note.discovery_id]),
      );
    }
  });

  test("maintenance can be previewed with the strings that the SDK sends", async () => {
    const client = await onboarded();
    const audit = { action: "audit", scope: "open", top_n: "3", use_model: "false" };
    expect((await client.call("knowledge", audit)).audit.buckets).toHaveProperty("healthy");
    const cleanup = await client.call("knowledge", { action: "cleanup", dry_run: "true" });
    expect(cleanup.cleanup_result).toMatchObject({ dry_run: true, discoveries_archived: number });
    expect((await client.call("archive_orphan_agents")).dry_run).toBe(true);
  });

  test("a healthy agent may recover quickly, but not with an empty reflection", async () => {
    const client = await onboarded();
    await checkIn(client);
    expect((await client.call("self_recovery", { action: "check" })).eligible).toBe(true);
    expect((await client.call("self_recovery", { action: "quick" })).recovered).toBe(true);
    const sorry = client.call("self_recovery", { action: "review", reflection: "sorry" });
    await expect(sorry).rejects.toThrow("reflection");
  });

  test("the SDK sees its pause, cannot lift it, and is resumed by a peer", async () => {
    const peer = await seasoned(server.rest);
    const client = await onboarded();
    const failure = { outcome_type: "test_failed", detail: { tool: "pytest", exit_code: 1 } };
    let action = "proceed";
    for (let attempt = 0; attempt < 60 && action !== "pause"; attempt++) {
      const claim = {
        response_text: `Attempt ${attempt} will pass`,
        complexity: 0.95,
        confidence: 0.98,
      };
      ({ action } = (await checkIn(client, claim)).decision);
      await client.call("record_result", { ...failure, confidence: 0.98 });
    }
    expect(action).toBe("pause");
    await expect(checkIn(client)).rejects.toThrow("paused");
    const lift = client.call("agent", { action: "resume", agent_id: client.uuid });
    await expect(lift).rejects.toThrow("operator");

    const { session_id } = await requestWithThesis(client);
    expect(await approve(peer, session_id)).toMatchObject({ phase: "resolved" });
    expect((await record(client)).status).toBe("active");
    expect((await checkIn(client)).decision.action).toBe("proceed");
  });
});
