import type { GateStatus } from "@unitares/contracts";
import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printable, printJson } from "../output.ts";
import { ServerClient } from "../server-client.ts";

export function registerPolicy(program: Command): void {
  const policy = program.command("policy").description("check, apply and show the gate's policy");
  policy
    .command("check")
    .description("check a policy file and run its examples; needs no server")
    .argument("<file>")
    .option("--json", "print the result as JSON")
    .action(async (file: string, options: { json?: boolean }) => {
      const checked = await check(file, options);
      if (!checked) return;
      if (options.json) printJson(checked.reading);
      else console.log(`The policy is valid. Its digest is ${checked.reading.digest}.`);
    });

  withServerOptions(policy.command("apply"))
    .description("put a policy file in force for the whole fleet, in place of the last")
    .argument("<file>")
    .action(async (file: string, options: ServerOptions) => {
      const checked = await check(file, options);
      if (!checked) return;
      const reply = await ServerClient.asOperator(options).call<{
        version: number;
        changed: boolean;
      }>("gate_admin", { action: "policy_apply", source: checked.source });
      if (options.json) printJson(reply);
      else
        console.log(`Version ${reply.version} is ${reply.changed ? "now" : "already"} in force.`);
    });

  withServerOptions(policy.command("show"))
    .description("print the policy in force, and any halts")
    .action(async (options: ServerOptions) => {
      const status = await ServerClient.asOperator(options).call<GateStatus>("gate_admin", {
        action: "status",
      });
      if (options.json) return printJson(status);
      const { version, profile, judge, halts } = status;
      const notes = [
        `${version === 0 ? "No policy has been applied" : `Version ${version}`}. Profile: ${profile}. Harm judge: ${judge ?? "none"}.`,
        ...halts.map(
          ({ scope, target = "", operator, reason }) =>
            `Halted by ${operator}: ${`${scope} ${target}`.trim()} (${reason})`,
        ),
      ];
      for (const note of notes) console.log(`# ${printable(note)}`);
      // JSON is YAML, so this output can be applied again.
      printJson(status.policy);
    });

  policy
    .command("schema")
    .description("print the JSON Schema of the policy file, for editors")
    .action(async () => printJson((await import("@unitares/policy/gate")).policyJsonSchema()));
}

/** Reports a bad file as compilers do, so that editors and CI link to the line. */
async function check(file: string, { json }: { json?: boolean }) {
  const { describeProblem, policySource, readPolicyFile } = await import("@unitares/policy/gate");
  const source = policySource(file);
  const reading = readPolicyFile(source);
  if (reading.ok) return { source, reading };
  if (json) printJson(reading);
  else
    for (const problem of reading.problems)
      console.error(printable(describeProblem(file, problem)));
  process.exitCode = 1;
  return undefined;
}
