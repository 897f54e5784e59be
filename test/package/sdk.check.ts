import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { Client, Gate, LeaseClient } from "@unitares/sdk";
import { temporaryDirectory } from "@unitares/testing";
import { beforeAll, expect, test } from "vitest";
import { useServer } from "../support/server.ts";

const ROOT = join(import.meta.dirname, "../..");
const server = useServer();
const project = temporaryDirectory();
let installed: string[];

async function run(program: string, args: string[], env = process.env): Promise<string> {
  const running = promisify(execFile)(program, args, { cwd: project, env });
  const { stdout } = await running.catch((error: Error & { stdout: string }) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

/** Puts one of the workspace's packages into the project, without asking a registry. */
function borrow(name: string, from: string): void {
  const path = join(project, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(join(ROOT, from, "node_modules", name)), path);
}

function compile(files: string[], ...flags: string[]): Promise<string> {
  const strict = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"];
  return run(process.execPath, [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    ...strict,
    ...flags,
    ...files,
  ]);
}

beforeAll(async () => {
  const tarball = await run(process.execPath, [
    join(ROOT, "libs/sdk/scripts/pack.ts"),
    temporaryDirectory(),
  ]);
  writeFileSync(join(project, "package.json"), '{ "name": "fresh", "type": "module" }');
  await run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);
  installed = Object.keys(
    JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8")).packages,
  );
  borrow("@types/node", ".");
  for (const folder of ["sdk", "adapters"])
    cpSync(join(ROOT, "examples", folder), join(project, folder), { recursive: true });
}, 120_000);

test("installs alone, as JavaScript and declarations", () => {
  expect(installed).toEqual(["", "node_modules/@unitares/sdk"]);
  const files = readdirSync(join(project, "node_modules/@unitares/sdk"), {
    recursive: true,
    encoding: "utf8",
  });
  expect(files).toEqual(expect.arrayContaining(["dist/index.js", "dist/index.d.ts", "LICENSE"]));
  expect(files.filter((file) => /(?<!\.d)\.ts$|\.test\./.test(file))).toEqual([]);
});

test("type-checks, declarations included, and runs on every Node on the PATH", async () => {
  const once = `import { Resident } from "@unitares/sdk";
    const cycle = () => ({ summary: "Scanned" });
    const resident = new Resident({ name: "once", anchorFile: "anchor.json", cycleTimeoutMs: 30_000, cycle });
    console.log((await resident.runOnce())?.action);`;
  writeFileSync(join(project, "once.ts"), once);
  await compile(["sdk/client.ts", "sdk/resident.ts", "once.ts"]);
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "node"));
  const nodes = new Set(
    [process.execPath, ...onPath.filter(existsSync)].map((node) => realpathSync(node)),
  );
  for (const node of nodes) {
    if (Number.parseInt(await run(node, ["-p", "process.versions.node"]), 10) < 20) continue;
    expect(await run(node, ["sdk/client.js"], { UNITARES_URL: server.url })).toMatch(/: proceed$/);
    expect(await run(node, ["once.js"], { UNITARES_URL: server.url })).toBe("proceed");
  }
});

test("the types refuse a wrong tool, argument or value", async () => {
  const mistakes = [
    'await agent.call("onbaord");',
    'await agent.call("outcome_event");',
    "await agent.checkIn({ confidense: 1 });",
    'await agent.recordOutcome({ outcome_type: "fine" });',
    "(await agent.checkIn()).metrics.risk.trim();",
  ];
  const start =
    'import { Client } from "@unitares/sdk"; const agent = await new Client().onboard();';
  writeFileSync(join(project, "mistakes.ts"), [start, ...mistakes].join("\n"));
  const output = await compile(["mistakes.ts"], "--noEmit").catch(String);
  const lines = [...output.matchAll(/mistakes\.ts\((\d+),/g)].map(([, line]) => Number(line));
  expect(lines).toEqual(mistakes.map((_, index) => index + 2));
});

test("the real server's replies have the declared types", async () => {
  const agent = await new Client({ url: server.url }).onboard({ name: "typed" });
  const gate = new Gate(agent);
  const held = await gate.evaluate({ action_type: "read_file", target_resource: ".env" });
  const samples: [type: string, reply: unknown][] = [
    ["Required<IdentityReply>", agent.identity],
    ["IdentityReply", (await agent.client.resume(agent.credentials)).identity],
    ["StandingReply", await agent.client.call("get_governance_metrics")],
    ["StandingReply", await agent.standing()],
    ["CheckInReply", await agent.checkIn({ response_mode: "minimal" })],
    ["CheckInReply", await agent.checkIn({ response_mode: "mirror" })],
    ["Required<CheckInReply>", await agent.checkIn({ response_mode: "full" })],
    ["Required<CheckInReply>", await agent.call("sync_state")],
    ["OutcomeReply", await agent.recordOutcome({ outcome_type: "task_completed" })],
    ["RecoveryReply", await agent.recover()],
    ["RecoveryReply", await agent.recover({ action: "quick" })],
    ["HistoryReply", await agent.call("history", { limit: 2 })],
    ["GateReply", await gate.evaluate({ action_type: "read_file", target_resource: "a.txt" })],
    ['GateReply & Required<Pick<GateReply, "approval">>', held],
    ["ApprovalReply", await gate.awaitApproval(held.approval?.id ?? "", { waitMs: 0 })],
    [
      "BudgetReply",
      await agent.call("action_gate", {
        action: "budget_check",
        run_id: "r",
        operation: "compute",
      }),
    ],
    ["Lease", await new LeaseClient(agent).acquire("file:///typed")],
  ];
  await server.operator.call("agent", { action: "pause", agent_id: agent.id });
  samples.push(["Required<StandingReply>", await agent.standing()]);

  const names = new Set(samples.flatMap(([type]) => type.match(/\w+Reply|Lease/) ?? []));
  const checks = samples.map(
    ([type, reply], at) =>
      `const reply${at} = ${JSON.stringify(reply)} as const; reply${at} satisfies ${type};`,
  );
  const imports = `import type { ${[...names].join(", ")} } from "@unitares/sdk";`;
  writeFileSync(join(project, "replies.ts"), [imports, ...checks].join("\n"));
  expect(await compile(["replies.ts"], "--noEmit")).toBe("");
});

test("each adapter type-checks and runs once its framework is there", async () => {
  for (const name of [
    "ai",
    "@openai/agents",
    "langchain",
    "@langchain/core",
    "nemo-relay-node",
    "zod",
  ])
    borrow(name, "examples");
  const examples = readdirSync(join(project, "adapters")).map((file) => `adapters/${file}`);
  await compile(examples, "--skipLibCheck");
  for (const example of examples) {
    const output = await run(process.execPath, [example.replace(/ts$/, "js")], {
      UNITARES_URL: server.url,
    });
    expect(output).toContain("Sunny in Oslo");
  }
}, 120_000);
