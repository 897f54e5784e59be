import { gzipSync } from "node:zlib";
import { afterEach, expect, test } from "vitest";
import { admin, evaluate, READ, shell } from "../gate/support.ts";
import { serializers, traceOf } from "../integrations/spans.ts";
import { claim, newSurface } from "../leases/support.ts";
import type { Agent, Reply } from "../support/rest.ts";
import { useCappedServer } from "./support.ts";

const server = useCappedServer({ UNITARES_GATE_PROFILE: "coding-agent" });
const [KIB, MIB] = [1024, 1024 * 1024];

afterEach(async () => {
  expect(await evaluate(await server.rest.onboard(), READ)).toMatchObject({ may_proceed: true });
});

async function post(path: string, body: string | Buffer<ArrayBuffer>, headers = {}) {
  const response = await server.rest.fetch(path, { method: "POST", body, headers });
  return `${response.status} ${await response.text()}`;
}

const text = (length: number) =>
  "a b "
    .repeat(length / 4 + 1)
    .slice(0, length - 1)
    .concat("z");
const list = (length: number) => Array.from({ length }, (_, at) => `w${at}`);
const nested = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

const doors: Record<string, (name: string, args: string, bytes?: number) => Promise<string>> = {
  REST: (name, args, bytes = 0) =>
    post("/v1/tools/call", `{"name":"${name}","arguments":${args}}`.padEnd(bytes)),
  MCP: (name, args, bytes = 0) => {
    const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${args}}}`;
    return post("/mcp", call.padEnd(bytes));
  },
};

test.each(Object.entries(doors))("%s holds the limits of a call", async (_door, call) => {
  expect(await call("health_check", "{}", MIB)).toContain("healthy");
  expect(await call("health_check", "{}", MIB + 1)).toMatch(/^413 .*1048576 bytes/);

  const many = (count: number) => JSON.stringify(Object.assign({}, list(count)));
  expect(await call("health_check", many(100))).toContain("healthy");
  expect(await call("health_check", many(101))).toMatch(/^400 .*more than 100 entries/);

  const { session } = await server.rest.onboard();
  const propose = (params: string) =>
    call(
      "action_gate",
      `{"client_session_id":"${session}","proposal":{"action_type":"read_file","target_resource":"a","args":{"a":${params}}}}`,
    );
  expect(await propose(nested(30))).toContain("ALLOW");
  for (const depth of [31, 500_000])
    expect(await propose(nested(depth))).toContain("nested more than 32 deep");
  expect(await call("health_check", `{"unknown":${nested(500_000)}}`)).toContain("healthy");
  expect(await propose("1e999")).toContain("ALLOW");
  expect(await propose(`"${text(349 * KIB)}"`)).toContain("ALLOW");
  expect(await propose(`"${text(350 * KIB)}"`)).toContain(`the limit is ${350 * KIB}`);
});

const store = (more: object) => (agent: Agent) =>
  agent.call("knowledge", { action: "store", summary: "A note", ...more });
const review = (more: object) => (agent: Agent) =>
  agent.call("request_review", {
    issue_description: "Why?",
    root_cause: "Haste",
    proposed_conditions: ["Slow down"],
    ...more,
  });
const lease = (more: object) => async (): Promise<Reply> => {
  const reply = await post(
    "/v1/lease/acquire",
    JSON.stringify(claim(newSurface(), undefined, more)),
  );
  return { success: reply.startsWith("200"), error: reply };
};
const propose = (more: object) => (agent: Agent) => evaluate(agent, { ...READ, ...more });

test.each<[string, number, (size: number) => (agent: Agent) => Promise<Reply>]>([
  ["a summary", 4000, (size) => store({ summary: text(size) })],
  ["details", 32_000, (size) => store({ details: text(size) })],
  ["the number of tags", 32, (size) => store({ tags: list(size) })],
  ["a tag", 64, (size) => store({ tags: ["t".repeat(size)] })],
  ["related files", 20, (size) => store({ related_files: list(size) })],
  [
    "a query",
    4000,
    (size) => (agent) =>
      agent.call("knowledge", {
        action: "search",
        query: list(size)
          .join(" ")
          .slice(0, size - 1)
          .concat("z"),
      }),
  ],
  ["an issue", 4000, (size) => review({ issue_description: text(size) })],
  ["a root cause", 1000, (size) => review({ root_cause: text(size) })],
  ["the number of conditions", 10, (size) => review({ proposed_conditions: list(size) })],
  ["a condition", 500, (size) => review({ proposed_conditions: [text(size)] })],
  [
    "tool results",
    100,
    (size) => (agent) =>
      agent.checkIn({ recent_tool_results: list(size).map((tool) => ({ tool, exit_code: 0 })) }),
  ],
  ["a lease's life", 3600, (size) => lease({ ttl_s: size })],
  ["a surface", 4096, (size) => lease({ surface_id: newSurface().padEnd(size, "a") })],
  ["an intent", 2000, (size) => lease({ intent: text(size) })],
  ["a target", 4096, (size) => propose({ target_resource: text(size) })],
  ["a path among the parameters", 4096, (size) => propose({ args: { path: text(size) } })],
])("%s may reach %i, and past that the refusal says so", async (_what, limit, attempt) => {
  const agent = await server.rest.onboard();
  expect(await attempt(limit + 1)(agent)).toMatchObject({
    success: false,
    error: expect.stringContaining(String(limit)),
  });
  expect(await attempt(limit)(agent)).toMatchObject({ success: true });
});

test.each(["/api/findings", "/v1/lease/acquire"])("%s reads 64 KiB", async (path) => {
  expect(await post(path, "{}".padEnd(64 * KIB))).not.toContain("65536");
  expect(await post(path, "{}".padEnd(64 * KIB + 1))).toMatch(/^4.*65536 bytes/);
});

/** A pattern that backtracks takes minutes on these, and so fails by the test's timeout. */
const RUNS = [
  "1",
  " ",
  "a",
  "\n",
  ".",
  "/",
  "\\",
  '"',
  "a-",
  "a,",
  "[",
  "$(",
  "://",
  "token=",
  "eyJ-",
  "-----BEGIN PRIVATE KEY-----",
];

test.each(RUNS)("a long run of %j stalls no parser", async (unit) => {
  const agent = await server.rest.onboard();
  const run = `${unit.repeat((170 * KIB) / unit.length)}!`;
  const replies = await Promise.all([
    agent.checkIn({ confidence: run, task_type: run }),
    agent.checkIn({ response_text: run.slice(-10_000) }),
    agent.call("outcome_event", { outcome_type: "test_failed", detail: { command: run } }),
    agent.call("knowledge", {
      action: "store",
      summary: run.slice(-4000),
      details: run.slice(-32_000),
    }),
    agent.call("knowledge", { action: "search", tags: run }),
    evaluate(agent, shell(run)),
    evaluate(agent, shell(run.slice(-65_000))),
    evaluate(agent, { action_type: "call_api", args: { url: run } }),
    evaluate(agent, { action_type: "apply_patch", args: { input: run } }),
    evaluate(agent, { action_type: "Glob", args: { pattern: run } }),
    evaluate(agent, { action_type: "WebFetch", args: { url: run } }),
    evaluate(agent, { ...READ, args: { note: run } }),
    server.operator.call("gate_admin", { action: "policy_check", source: `a: [\n${run}` }),
    server.operator.call("gate_admin", {
      action: "policy_check",
      source: `approval_minutes: '${run}'`,
    }),
  ]);
  expect(JSON.stringify(replies)).not.toMatch(/INTERNAL_ERROR|GOV_STAGE_FAILED/);
});

test("a shell command is read up to 65,536 characters, and a longer one goes to a person", async () => {
  const agent = await server.rest.onboard();
  expect((await evaluate(agent, shell("echo ".padEnd(65_536, "a")))).decision).toBe("allow");
  expect(await evaluate(agent, shell("echo ".padEnd(65_537, "a")))).toMatchObject({
    decision: "require_human_review",
    required_user_message: expect.stringMatching(/65,?536/),
  });
});

test("a reachability model may take 2,000,000 steps", async () => {
  const agent = await server.rest.onboard();
  const states = list(1000);
  const transitions = states.map((state) => ({ from: state, to: state, probability: 1 }));
  const over = (horizon: number) => {
    const model = { states, transitions, initial_state: "w0", unsafe_states: ["w1"], horizon };
    return evaluate(agent, { ...READ, reachability: { model, epsilon: 0.1 } });
  };
  expect((await over(1000)).decision).toBe("allow");
  expect((await over(1001)).required_user_message).toContain("over 2000000");
});

test("no proposal makes a safeguard loop without end", async () => {
  const conditions = {
    pairs: "params.to.exists(a, params.to.exists(b, a == b + 'x'))",
    scans: "params.to.exists(a, a + 'x' in params.to)",
    forgives: "params.to.exists(a, a + 'x' in params.to) && false",
    copies: "params.to.map(a, a + 'x').filter(a, a == '').size() > 0",
  };
  const safeguards = Object.entries(conditions).map(([name, when]) => ({
    name,
    when: `action.description == '${name}' && (${when})`,
    outcome: "WARN",
  }));
  await admin(server.operator, "policy_apply", { source: JSON.stringify({ safeguards }) });
  const agent = await server.rest.onboard();
  for (const description of Object.keys(conditions)) {
    const to = (count: number) =>
      evaluate(agent, { ...READ, description, args: { to: list(count) } });
    expect((await to(description === "copies" ? 5000 : 100)).decision).toBe("allow");
    expect(await to(35_000)).toMatchObject({
      decision: "block",
      required_user_message: expect.stringContaining("more than 200000 steps"),
    });
  }
});

test("an OTLP export may be 20 MiB, compressed or not, and hold 50,000 spans", async () => {
  const gzip = { "content-encoding": "gzip" };
  expect(await post("/v1/traces", gzipSync("{}".padEnd(20 * MIB)), gzip)).toMatch(/^200/);
  const bomb = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(10 * MIB))) as Buffer[]);
  expect(await post("/v1/traces", bomb, gzip)).toMatch(/^413 .*20971520 bytes/);

  const spans = traceOf("large", Array(50_001).fill({}) as object[]);
  for (const [type, serializer] of Object.entries(serializers)) {
    const send = (count: number) =>
      post("/v1/traces", Buffer.from(serializer.serializeRequest(spans.slice(0, count)) ?? []), {
        "content-type": type,
      });
    expect(await send(50_000)).toMatch(/^200/);
    expect(await send(50_001)).toMatch(/^400 .*50,?000/s);
  }
});

test("20 MiB of tiny values is refused before it is parsed, and a large file is decided", async () => {
  const hook = (input: string) =>
    post(
      "/v1/hooks/claude-code",
      `{"hook_event_name":"PreToolUse","session_id":"${"s".repeat(22)}","tool_name":"Write","cwd":"/work/app","tool_input":{"file_path":"a.txt","content":${input}}}`,
    );
  const traces = (input: string) => post("/v1/traces", `{"resourceSpans":[],"more":${input}}`);
  const objects = (count: number) => `[${"{},".repeat(count)}{}]`;
  for (const [send, most] of [
    [hook, 1_048_576],
    [traces, 2_000_000],
  ] as const) {
    for (const input of [objects(6_900_000), nested(10_000_000)])
      expect(await send(input)).toMatch(new RegExp(`^400 .*more than ${most} JSON values`));
    for (const input of [objects(most / 2 - 20), nested(most - 20)])
      expect(await send(input)).toMatch(/^(?:200|400 (?!.*JSON values))/);
  }
  expect(await hook(`"${text(20 * MIB - KIB)}"`)).toMatch(/^200 (?!.*decision)/);
});
