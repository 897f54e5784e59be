import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";
import { entriesOf, parsePage, ROOT } from "./pages.ts";

const home = temporaryDirectory();
const server = useServer({ dataDir: join(home, ".unitares/server") });

/** Runs a script as a reader would, in their home directory. The server is running already. */
async function run(script: string, filledIn: Record<string, string> = {}): Promise<string> {
  const swaps = Object.entries({ "http://127.0.0.1:8767": server.url, ...filledIn });
  const typed = swaps.reduce((text, [shown, real]) => text.replaceAll(shown, real), script);
  const unitares = `unitares() { [ "$1" = start ] || "$NODE" "$MAIN" "$@"; }`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    NODE: process.execPath,
    MAIN: join(ROOT, "libs/cli/src/main.ts"),
  };
  const args = ["-e", "-o", "pipefail", "-c", `${unitares}\n${typed}`];
  return (await promisify(execFile)("bash", args, { cwd: home, env })).stdout;
}

function block(page: string, heading: string): string {
  const found = parsePage(`docs/${page}`).shellBlocks.find((each) => each.heading === heading);
  if (!found) throw new Error(`${page} has no commands under "${heading}"`);
  return found.text;
}

const secretRead = { proposal: { action_type: "read_file", target_resource: "~/.ssh/id_rsa" } };

test("the README's commands govern an agent, and prove and replay the log", async () => {
  const blocks = parsePage("README.md").shellBlocks.map(({ text }) => text);
  // The first block installs, starts the server and runs these tests.
  const output = await run(blocks.slice(1).join("\n"));
  expect(output).toMatch(/"name":"process_agent_update".*"action":"proceed"/);
  expect(output).toMatch(/"name":"outcome_event".*"corroboration_grade":"tool_observed"/);
  expect(output).toMatch(/"name":"action_gate".*"decision":"require_human_review"/);
  expect(output).not.toContain('"success":false');
  expect(output).toMatch(/Verified \d+ events/);
});

test("the configuration page lists what is in a data directory", () => {
  const listed = entriesOf(parsePage("docs/configuration.md")).map((name) => name.split("/")[0]);
  // SQLite keeps a journal beside the lock on some systems.
  const found = readdirSync(server.dataDir).filter((name) => !name.startsWith("lock-"));
  expect(listed).toEqual(expect.arrayContaining(found));
});

test("an operator pauses, resumes and revokes an agent", async () => {
  const agent = await server.rest.onboard();
  await agent.checkIn();
  const output = await run(block("identity.md", "Operators' actions"), { "<id>": agent.id });
  expect(output).toContain("VerdictIssued");
  expect(await agent.checkIn()).toMatchObject({ error_code: "SESSION_ERROR" });
});

test("an operator approves an action and takes it back, then halts and reinstates", async () => {
  const agent = await server.rest.onboard();
  const { approval, decision_id } = await agent.call("action_gate", secretRead);
  await run(block("gate.md", "Approvals"), { "ap-0-12-0": approval.id });
  await run(block("gate.md", "Trust, suspension and halts"), { "<agent>": agent.id });
  expect((await agent.call("action_gate", secretRead)).may_proceed).toBe(false);
  expect(await agent.checkIn()).toMatchObject({ action: "proceed" });

  const explain = block("replay.md", "Explaining a decision").split("\n")[0] ?? "";
  expect(await run(explain, { "e-0-19-3": decision_id })).toContain(decision_id);
});

test("a certificate is verified offline", async () => {
  const { id } = await server.rest.onboard({ zone: "production" });
  const output = await run(block("certificates.md", "Verify offline"), { "<agent>": id });
  expect(output).toContain("ACTIVE");
});

test("a lease is taken", async () => {
  expect(JSON.parse(await run(block("leases.md", "Leases")))).toMatchObject({ ok: true });
});

test("Claude Code's hooks are installed", async () => {
  await run(block("claude-code.md", "Claude Code"));
  expect(existsSync(join(home, ".claude/settings.json"))).toBe(true);
});

test("CI's report is recorded", async () => {
  const agent = await server.rest.onboard();
  const { prediction_id } = await agent.checkIn({ confidence: 0.9 });
  writeFileSync(join(home, "unit.xml"), '<testsuite><testcase name="adds"/></testsuite>');
  await run(block("calibration.md", "Evidence from CI"), {
    "reports/": "",
    $AGENT_ID: agent.id,
    $PREDICTION_ID: prediction_id,
  });
  expect(JSON.stringify(await agent.call("history"))).toContain("externally_verified");
});

test("a budget is set, and a policy checked and applied", async () => {
  expect(await run(block("budgets.md", "Set limits"))).toContain("llm_call");
  copyFileSync(join(ROOT, "examples/policy/policy.yaml"), join(home, "policy.yaml"));
  expect(await run(block("policy-file.md", "The policy file"))).toContain("safeguards");
});

test("a backup is restored into a new directory", async () => {
  await run(block("backup.md", "Backup and restore"));
  expect(readdirSync(join(home, "new"))).toContain("signing-keys");
});
