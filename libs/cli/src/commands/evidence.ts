import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import type { OutsideEvidence } from "@unitares/contracts";
import type { Command } from "commander";
import type { TestReport } from "../junit/read-report.ts";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printJson } from "../output.ts";
import { ServerClient, ToolFailure } from "../server-client.ts";

const NAMED_FAILURES = 5;

interface Options extends ServerOptions {
  readonly agent: string;
  readonly prediction?: string;
  readonly runId?: string;
}

export function registerEvidence(program: Command): void {
  const evidence = program.command("evidence").description("report what CI saw of an agent's work");
  withServerOptions(evidence.command("junit"))
    .description("record JUnit XML reports as one externally verified outcome")
    .argument("<files...>", "the reports of one CI run")
    .requiredOption("--agent <id>", "the agent whose work was tested")
    .option("--prediction <id>", "the prediction_id of the check-in that claimed this work")
    .option("--run-id <id>", "a run counts once (default: these files, until they are rewritten)")
    .addHelpText(
      "after",
      "\nIt needs UNITARES_EVIDENCE_TOKEN or the operator's token. Report passing runs too.",
    )
    .action(reportJunit);
}

async function reportJunit(files: string[], options: Options): Promise<void> {
  const { EVIDENCE_PATH } = await import("@unitares/contracts");
  const { report, digest } = await readReports([...new Set(files)]);
  const { passed, skipped, failed } = report;
  if (passed + failed.length === 0)
    throw new Error(`No test ran in ${files.join(", ")}, so nothing was recorded.`);

  const counts = `${passed} passed, ${failed.length} failed, ${skipped} skipped`;
  const evidence: OutsideEvidence = {
    agent_id: options.agent,
    outcome_type: failed.length > 0 ? "test_failed" : "test_passed",
    outcome_score: passed / (passed + failed.length),
    prediction_id: options.prediction,
    summary: [
      `JUnit: ${counts}`,
      ...failed.slice(0, NAMED_FAILURES).map((name) => name.slice(0, 200)),
    ].join("; "),
    idempotency_key: createHash("sha256")
      .update(`${options.agent} ${options.runId ?? digest}`)
      .digest("hex"),
  };
  const operator = ServerClient.asOperator(options);
  const token = process.env.UNITARES_EVIDENCE_TOKEN?.trim();
  const server = token ? new ServerClient(operator.url, token) : operator;
  const reply = await server
    .post<Record<string, string>>(EVIDENCE_PATH, evidence)
    .catch((error: unknown) => {
      if (!(error instanceof ToolFailure) || error.code !== "IDEMPOTENCY_CONFLICT") throw error;
      throw new Error(
        "This run is already recorded, with other results or another --prediction. Give a new --run-id to count it again.",
      );
    });
  if (options.json)
    return printJson({ ...reply, tests: { passed, failed: failed.length, skipped } });
  console.log(`Recorded ${reply.outcome_type} (${counts}) as ${reply.corroboration_grade}.`);
  if (options.prediction && reply.prediction_binding !== "registry") {
    console.error(
      `The agent has no open prediction ${options.prediction}, so the outcome is not tied to it.`,
    );
  }
}

async function readReports(files: readonly string[]) {
  const { readReport } = await import("../junit/read-report.ts");
  const digest = createHash("sha256");
  const reports: TestReport[] = [];
  for (const file of files) {
    const bytes = await readFile(file).catch((cause: unknown) => {
      throw new Error(`Cannot read ${file}`, { cause });
    });
    reports.push(readReport(bytes, file));
    digest.update(bytes).update(String((await stat(file)).mtimeMs));
  }
  const total = (field: "passed" | "skipped") =>
    reports.reduce((sum, each) => sum + each[field], 0);
  const failed = reports.flatMap((each) => each.failed);
  return {
    report: { passed: total("passed"), skipped: total("skipped"), failed },
    digest: digest.digest("hex"),
  };
}
