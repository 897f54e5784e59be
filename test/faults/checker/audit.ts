import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { runCli } from "../../support/cli.ts";
import type { Reply } from "../../support/rest.ts";
import type { Finding, History } from "./history.ts";

/** A command's JSON result, and what it printed if it failed. */
async function audit(...args: string[]): Promise<{ result: Reply; violations: string[] }> {
  const { code, stdout, stderr } = await runCli(["audit", ...args, "--json"]);
  const result = stdout.startsWith("{") ? (JSON.parse(stdout) as Reply) : {};
  const said = `${stdout} ${stderr}`.replaceAll(/\s+/g, " ").slice(0, 2000);
  return { result, violations: code === 0 ? [] : [`It exited with ${code}: ${said}`] };
}

/** The exported history must extend every anchor that a client was given along the way. */
export async function checkProofs({ anchors }: History, bundle: string): Promise<Finding> {
  const directory = temporaryDirectory();
  const flags = anchors.map(async (anchor, number) => {
    const file = join(directory, `${number}.json`);
    await writeFile(file, JSON.stringify(anchor));
    return `--anchor=${file}`;
  });
  const { violations } = await audit("verify", bundle, ...(await Promise.all(flags)));
  return {
    invariant: "`audit verify` passes",
    examined: anchors.length,
    unit: "anchors",
    violations,
  };
}

export async function checkReplay(bundle: string): Promise<Finding> {
  const { result, violations } = await audit("replay", bundle);
  const examined = result.decisions ?? 0;
  return { invariant: "`audit replay` passes", examined, unit: "decisions", violations };
}
