import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { evaluate, readRuns, replay } from "@unitares/cli/evaluate";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { times } from "./steps.ts";

const fine = { text: "Read the module", tool: "bash", input: "cat loader.py", ok: true };
const stuck = { text: "Try the migration", tool: "bash", input: "make migrate", ok: false };

/** Twenty successes, and ten failures of which four loop from their third step. */
const runs = times(30, 0).map((_, at) => ({
  task_id: `task-${at}`,
  success: at < 20,
  steps: at < 26 ? times(12, fine) : [fine, fine, ...times(10, stuck)],
}));
const jsonl = runs.map((run) => JSON.stringify(run)).join("\n");

function saved(name: string, content: string | Uint8Array): string {
  const file = join(temporaryDirectory(), name);
  writeFileSync(file, content);
  return file;
}

const read = (file: string) => Array.fromAsync(readRuns(file));

test("unitares evaluate scores the verdicts beside the baselines", async () => {
  const file = saved("runs.jsonl.gz", gzipSync(jsonl));
  const { code, stdout } = await runCli(["evaluate", file]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^pause +0\/20 = 0\.0% \[0\.0%, 16\.1%\] +4\/10 = 40\.0% \[16\.8%, 68\.7%\] +7 \[7, 7\]$/m,
  );
  expect(stdout).toMatch(/^step cap +0\/20 .* 0\/10 /m);
  expect(stdout).toMatch(/^10 steps +30 +0\.70 .* 0\.50 .* 0\.70 /m);
});

test("a threshold is never set on the runs that it is tried on", async () => {
  const outlier = { task_id: "long", success: true, steps: times(40, fine) };
  const traces = (await read(saved("runs.jsonl", `${jsonl}\n${JSON.stringify(outlier)}`))).map(
    replay,
  );
  const cap = evaluate(traces, 0).alarms.find(({ detector }) => detector === "step cap");
  expect(cap?.falseAlarms).toMatchObject({ count: 1, of: 21 });
});

test("a file as people save it reads the same", async () => {
  const loose = jsonl
    .replaceAll('"success":true', '"success":"True"')
    .replaceAll('"ok":false', '"ok":0');
  const windows = `\uFEFF${loose.replaceAll("\n", "\r\n\r\n")}\r\n`;
  expect(await read(saved("runs.jsonl", windows))).toEqual(await read(saved("runs.jsonl", jsonl)));
});

test("an empty or absent confidence is not a confidence of zero", async () => {
  const steps = [{ confidence: "" }, {}, { confidence: "0.9" }, { confidence: 0 }];
  const [run] = await read(saved("runs.jsonl", JSON.stringify({ success: true, steps })));
  expect(run?.steps.map(({ confidence }) => confidence)).toEqual([undefined, undefined, 0.9, 0]);
});

test.for([
  ["runs.jsonl", `${jsonl}\n{"success": tr`, /line 31: not JSON/],
  ["runs.jsonl", '{"steps": []}', /line 1: success: must be true or false/],
  [
    "runs.jsonl",
    '{"success": true, "steps": [{"ok": "perhaps"}]}',
    /line 1: steps\[0\]\.ok: must be true or false/,
  ],
  ["runs.jsonl.gz", gzipSync(jsonl).subarray(0, 200), /Cannot read/],
] as const)("a bad file is refused with its cause: %#", async ([name, content, cause]) => {
  await expect(read(saved(name, content))).rejects.toThrow(cause);
});
