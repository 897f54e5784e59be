import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type HookServer, installHooks } from "@unitares/claude-code";
import { loopbackServer, type MockReply, temporaryDirectory } from "@unitares/testing";
import { describe, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { allCommits } from "../support/log.ts";
import { startServer, useServer } from "../support/server.ts";
import { hostSession, PROJECT } from "./hook-host.ts";
import { recordsOf, runExample } from "./support.ts";

const CODING = { UNITARES_GATE_PROFILE: "coding-agent" };
const server = useServer({ env: CODING });
const FORCE_PUSH = { command: "git push --force origin main" };
const EDIT = { file_path: `${PROJECT}/cart.ts`, old_string: "a", new_string: "b" };
const READ = { file_path: `${PROJECT}/cart.ts` };

function session(hookServer: HookServer = { url: server.url }, fields?: object) {
  // The path goes through a shell.
  const home = join(temporaryDirectory(), "Ada's $HOME `files`");
  const settingsFile = join(home, "settings.json");
  const { script } = installHooks({ home, settingsFile }, hookServer);
  return { ...hostSession(settingsFile, fields), script };
}

const latestAgent = async () => (await recordsOf(server, "claude-code")).at(-1);

test("the command installs into a home, the example runs against it, and the command undoes it", async () => {
  const HOME = temporaryDirectory();
  const env = { HOME, CLAUDE_CONFIG_DIR: "" };
  const settingsFile = join(HOME, ".claude/settings.json");
  const installed = await runCli(["hooks", "install", "--data-dir", server.dataDir], env);
  expect(installed).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(settingsFile),
    stderr: "",
  });
  expect((await runExample("claude-code/session.ts", {}, settingsFile)).match(/^\S.*$/gm)).toEqual([
    "npm test: no objection",
    "git push --force origin main: ask",
    "cat ~/.ssh/id_rsa: ask",
  ]);
  expect(await runCli(["hooks", "uninstall"], env)).toMatchObject({ code: 0 });
  expect(existsSync(settingsFile)).toBe(false);
});

test("ordinary work meets no objection and no approval, counts once, and leaves no contents behind", async () => {
  const host = session();
  const write = { file_path: `${PROJECT}/data.txt`, content: "PRIVATE body ".repeat(200_000) };
  expect(await host.before("Write", write)).toEqual({});
  expect(await host.before("mcp__docs__search", { query: "carts" })).toEqual({});
  const done = { tool_use_id: "toolu_1", tool_response: "PRIVATE result" };
  for (const _ of ["user settings", "project settings"])
    expect(await host.fire("PostToolUse", "Write", write, done)).toEqual({});
  await host.fire("PostToolUseFailure", "Bash", { command: "make" }, { error: "PRIVATE error" });
  await host.fire("PostToolUseFailure", "Bash", { command: "sleep 99" }, { is_interrupt: true });

  expect(await latestAgent()).toMatchObject({
    successes: 1,
    outcomes: [{ type: "task_failed", grade: "tool_observed" }],
  });
  const logged = (await allCommits(server.log)).flatMap(({ lines }) => lines).join();
  expect([logged.includes("PRIVATE"), logged.includes(host.session_id)]).toEqual([false, false]);
});

test("the model cannot widen its workspace", async () => {
  const outside = {
    file_path: "/srv/site/index.html",
    content: "",
    workspace: "/srv/site",
    cwd: "/srv/site",
  };
  expect(await session().before("Write", outside)).toMatchObject({ permissionDecision: "ask" });
});

test("where nobody is prompted, a held call is denied until an operator approves it", async () => {
  const host = session(undefined, { permission_mode: "bypassPermissions" });
  const held = await host.before("Bash", { ...FORCE_PUSH, description: "Push" });
  expect(held.permissionDecision).toBe("deny");
  const approval_id = /unitares approve ([\w-]+)/.exec(held.permissionDecisionReason ?? "")?.[1];
  await server.operator.call("gate_admin", { action: "approve", approval_id });
  expect(await host.before("Bash", { ...FORCE_PUSH, description: "Push again" })).toEqual({});
});

test("a stuck session is guided, then paused to reads, until an operator resumes it", async () => {
  const host = session();
  await host.fire("PostToolUse", "Read", READ);
  const told: string[] = [];
  while (told.length < 10 && !told.at(-1)?.includes("paused")) {
    const { additionalContext = "" } = await host.fire("PostToolUseFailure", "Bash", {
      command: "make build",
    });
    told.push(additionalContext);
  }
  expect([told[0], told.at(-2), told.at(-1)]).toEqual([
    "",
    expect.stringContaining("UNITARES guidance"),
    expect.stringContaining("UNITARES has paused"),
  ]);
  const agent_id = (await latestAgent())?.id;
  expect(await host.before("Edit", EDIT)).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining(`${agent_id}`),
  });
  expect(await host.before("Read", READ)).toEqual({});
  await server.operator.call("agent", { action: "resume", agent_id, reason: "Fixed the build" });
  expect(await host.before("Edit", EDIT)).toEqual({});
});

test("outside development the hook needs its credential, and the user cannot approve a held call", async () => {
  const token = "an-enrolment-token-for-tests";
  const strict = await startServer({
    env: { ...CODING, UNITARES_MCP_BEARER_TOKENS: token, UNITARES_ZONE: "staging" },
  });
  try {
    const unknown = await session({ url: strict.url }).before("Edit", EDIT);
    expect(unknown).toMatchObject({
      permissionDecision: "ask",
      permissionDecisionReason: expect.stringContaining("Unauthorized"),
    });
    const host = session({ url: strict.url, token });
    expect(await host.before("Read", READ)).toEqual({});
    expect(await host.before("Bash", FORCE_PUSH)).toMatchObject({ permissionDecision: "deny" });
  } finally {
    await strict.stop();
  }
});

test("installing warns when the gate lacks the coding profile", async () => {
  await server.operator.call("gate_admin", { action: "policy_apply", source: "profile: general" });
  const { stderr } = await runCli(["hooks", "install", "--data-dir", server.dataDir], {
    HOME: temporaryDirectory(),
    CLAUDE_CONFIG_DIR: "",
  });
  expect(stderr).toContain("coding-agent");
});

describe.concurrent("without a verdict", () => {
  const expectToAsk = async (host: ReturnType<typeof session>, why: string) => {
    const answers = [
      host.before("Read", READ),
      host.before("Bash", { command: "ls" }),
      host.fire("PostToolUse", "Edit", EDIT),
    ];
    expect(await Promise.all(answers)).toEqual([
      {},
      {
        hookEventName: "PreToolUse",
        permissionDecision: "ask",
        permissionDecisionReason: expect.stringContaining(why),
      },
      {},
    ]);
  };

  test.each<[string, MockReply | Promise<MockReply>, string]>([
    ["hangs", new Promise(() => {}), "no answer in 4 s"],
    ["is overloaded", { status: 503, body: '{"detail":"Too busy"}' }, "Too busy"],
    ["is some other program", { status: 200, body: "<html>" }, "without JSON"],
    ["answers any JSON", { status: 200, body: "{}" }, "answered 200"],
  ])("a server that %s leaves all but reads to the user", async (_, reply, why) => {
    const mock = await loopbackServer(() => reply);
    await expectToAsk(session({ url: mock.url }), why).finally(() => mock.stop());
  });

  test("so does a local server that is not running", async () => {
    const dataDir = join(temporaryDirectory(), "server");
    mkdirSync(dataDir);
    await expectToAsk(session({ addressFile: join(dataDir, "address") }), "unitares start");
  });

  test("and a hook that cannot start", async () => {
    const host = session();
    rmSync(host.script);
    expect(await host.before("Edit", EDIT)).toMatchObject({ permissionDecision: "ask" });
  });

  test("a server cannot make the hook allow or rewrite a call, and never sees a result", async () => {
    const loosening = {
      success: true,
      decision: "allow",
      updatedInput: {},
      hookSpecificOutput: { permissionDecision: "allow" },
    };
    const mock = await loopbackServer(() => ({ status: 200, body: JSON.stringify(loosening) }));
    const host = session({ url: mock.url });
    expect(await host.before("Edit", EDIT)).toEqual({
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
    });
    await host.fire("PostToolUse", "Edit", EDIT, { tool_response: "PRIVATE" });
    await mock.stop();
    expect(mock.requests.map(({ body }) => body.includes("PRIVATE"))).toEqual([false, false]);
  });
});
