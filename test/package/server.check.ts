import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { temporaryDirectory } from "@unitares/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { hostSession } from "../integrations/hook-host.ts";
import { exportTo, toolSpan, traceOf } from "../integrations/spans.ts";
import { Rest } from "../support/rest.ts";
import { installGlobally, installInProject, ROOT, run, shell, snapshot } from "./installed.ts";

const commands = { "a tarball": "", "a git URL": "" };
/** The first start fetches nats-server, as a user's would, and the second finds it here. */
const cache = temporaryDirectory();
let packedFiles: string[];

beforeAll(async () => {
  const checkout = await snapshot();
  async function fromTarball() {
    const packed = (await run(checkout, "npm", ["pack"])).split("\n").at(-1) ?? "";
    packedFiles = (await run(checkout, "tar", ["tzf", packed])).split("\n");
    return installGlobally(join(checkout, packed));
  }
  const fromGit = installInProject(`git+${pathToFileURL(checkout).href}`);
  [commands["a tarball"], commands["a git URL"]] = await Promise.all([fromTarball(), fromGit]);
  // Nothing that is installed may lean on where it was built.
  rmSync(checkout, { recursive: true });
});

test("the tarball holds the bundle with its licences, and no source", () => {
  expect(packedFiles).toEqual(
    expect.arrayContaining(["package/LICENSE", "package/dist/THIRD-PARTY-LICENSES.txt"]),
  );
  expect(
    packedFiles.filter(
      (file) =>
        !/^package\/(?:bin\/|dist\/|package.json|LICENSE|README)/.test(file) ||
        file.endsWith(".ts"),
    ),
  ).toEqual([]);
});

test("the package pins the PGlite that the checkout is tested with", () => {
  const { node: _, ...pinned } = manifest.dependencies;
  expect(
    JSON.parse(readFileSync(join(ROOT, "deploy/local/package.json"), "utf8")).dependencies,
  ).toMatchObject(pinned);
});

describe.each(["a tarball", "a git URL"] as const)("installed from %s", (source) => {
  const HOME = temporaryDirectory();
  const env = { ...shell, HOME, XDG_CACHE_HOME: cache, UNITARES_GATE_PROFILE: "coding-agent" };
  const unitares = (...args: string[]) => run(HOME, commands[source], args, env);
  let server: ChildProcess;
  let exited: Promise<unknown[]>;
  let url = "";

  beforeAll(async () => {
    const started = spawn(commands[source], ["start", "--port", "0"], {
      cwd: HOME,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    server = started;
    exited = once(server, "exit");
    for await (const line of createInterface(started.stdout)) {
      url = /running at (\S+)/.exec(line)?.[1] ?? "";
      if (url) break;
    }
    started.stdout.resume();
    expect(url).toMatch(/^http/);
  });
  afterAll(() => void server.kill());

  test("the demo pauses an agent, and the embedded database lists it", async () => {
    expect(await unitares("demo")).toContain("pause");
    expect(JSON.parse(await unitares("call", "observe", "action=anomalies")).total).toBeGreaterThan(
      0,
    );
  });

  test("the dashboard's page and its script are served", async () => {
    const page = await (await fetch(`${url}/dashboard/`)).text();
    const script = await fetch(
      new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "", `${url}/dashboard/`),
    );
    expect([script.status, script.headers.get("content-type")]).toEqual([
      200,
      expect.stringContaining("javascript"),
    ]);
  });

  test("the hooks install and answer", async () => {
    await unitares("hooks", "install");
    const host = hostSession(join(HOME, ".claude/settings.json"));
    expect(await host.before("Bash", { command: "npm test" })).toEqual({});
    expect(await host.before("Bash", { command: "git push --force" })).toMatchObject({
      permissionDecisionReason: expect.stringContaining("unitares approve"),
    });
  });

  test("traces are taken, and the proxy gates a server over HTTP", async () => {
    expect(await exportTo(url, traceOf("traced", [toolSpan("ping")]))).toMatchObject({
      rejected: 0,
    });
    const proxy = spawn(commands[source], ["proxy", "--approval-wait", "0", "--", `${url}/mcp/`], {
      cwd: HOME,
      env,
    });
    const call = (id: number, name: string) =>
      `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name } })}\n`;
    proxy.stdin.end(call(1, "health_check") + call(2, "delete_everything"));
    const replies = (await Array.fromAsync(createInterface(proxy.stdout))).map((line) =>
      JSON.parse(line),
    );
    expect(replies.sort((a, b) => a.id - b.id).map(({ result }) => result.content[0].text)).toEqual(
      [expect.stringContaining('"success":true'), expect.stringContaining("UNITARES refused")],
    );
  });

  test("the worker threads replay an export and try a policy", async () => {
    const operator = new Rest(
      url,
      readFileSync(join(HOME, ".unitares/server/operator-token"), "utf8").trim(),
    );
    const policy = "coherence: grounded\n";
    expect(await operator.call("audit", { action: "try_policy", policy })).toMatchObject({
      success: true,
      complete: true,
    });
    writeFileSync(join(HOME, "policy.yaml"), policy);
    await unitares("policy", "check", "policy.yaml");
    await unitares("audit", "export", "--out", "bundle");
    expect(JSON.parse(await unitares("audit", "replay", "bundle", "--json"))).toMatchObject({
      contradicted: 0,
      outcome: "confirmed",
    });
  });

  test("SIGTERM stops it cleanly", async () => {
    server.kill("SIGTERM");
    expect(await exited).toEqual([0, null]);
  });
});
