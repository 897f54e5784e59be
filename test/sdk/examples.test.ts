import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";
import { agentsNamed } from "./observe.ts";

const server = useServer({ env: { UNITARES_RESIDENTS: "DiskWatch" } });
const example = (path: string) => join(import.meta.dirname, "../../examples", path);

/** With an empty environment, so that no framework finds a key or a tracing switch. */
function run(path: string, env: object = {}, home = temporaryDirectory()) {
  const options = { cwd: home, env: { HOME: home, UNITARES_URL: server.url, ...env } };
  return promisify(execFile)(process.execPath, [example(path)], options);
}

test.each(["ai-sdk", "openai-agents", "langchain", "nemo-relay"])(
  "the %s example gets the weather, is refused the deletion, and has checked in when it exits",
  async (framework) => {
    const { stdout } = await run(`adapters/${framework}.ts`);
    expect(stdout).toMatch(/^Sunny in Oslo\n.*UNITARES refused deleteDatabase/);
    const agents = await agentsNamed(server, framework === "ai-sdk" ? framework : "forecaster");
    expect(new Set(agents.map(({ updates }) => updates))).toEqual(new Set([1]));
  },
);

test("the client example does its step", async () => {
  const { stdout } = await run("sdk/client.ts");
  const [agent] = await agentsNamed(server, "line-counter");
  expect(stdout).toBe(`${agent?.id}: proceed\n`);
});

test("the resident example fits in 30 lines, needs its first run, and stops cleanly on SIGTERM", async () => {
  expect(readFileSync(example("sdk/resident.ts"), "utf8").split("\n").length).toBeLessThanOrEqual(
    30,
  );
  const home = temporaryDirectory();
  await expect(run("sdk/resident.ts", {}, home)).rejects.toThrow("UNITARES_FIRST_RUN=1");
  const running = run("sdk/resident.ts", { UNITARES_FIRST_RUN: "1" }, home);
  running.child.stdout?.once("data", () => running.child.kill("SIGTERM"));
  expect((await running).stdout).toMatch(/^The disk is \d+% free: proceed\n$/);
  expect(existsSync(join(home, ".unitares/anchors/diskwatch.json"))).toBe(true);
});
