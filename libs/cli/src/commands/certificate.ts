import type { HeldCertificate } from "@unitares/contracts";
import type { Command } from "commander";
import { type ServerOptions, withServerOptions } from "../options.ts";
import { printable, printJson, printTable } from "../output.ts";
import { ServerClient } from "../server-client.ts";

export function registerCertificate(program: Command): void {
  const group = program
    .command("certificate")
    .description("show, renew, revoke and verify birth certificates");

  const forAgent = (name: string, description: string, action: string) =>
    withServerOptions(group.command(name))
      .description(description)
      .argument("<agent>")
      .action(async (agent_id: string, options: ServerOptions & { reason?: string }) => {
        const args = { action, agent_id, reason: options.reason };
        const held = await ServerClient.asOperator(options).call<HeldCertificate>("agent", args);
        if (options.json) return printJson(held);
        const fields = Object.entries({ ...held.certificate, ...held.revocation });
        const rows = fields.map(([field, value]) => [field, [value].flat().join(", ")]);
        printTable(["status", held.status], rows);
      });
  forAgent("show", "show an agent's certificate; --json adds its token", "certificate");
  forAgent("renew", "issue a new certificate, which retires the last", "renew_certificate");
  forAgent("revoke", "revoke it for good", "revoke_certificate").option("--reason <text>");

  for (const [name, description] of [
    ["keys", "print the public keys, for verify --keys"],
    ["revoked", "print the revocation list, for verify --revoked"],
  ] as const) {
    withServerOptions(group.command(name))
      .description(description)
      .action(async (options: ServerOptions) => {
        const response = await ServerClient.asOperator(options).fetch(`/v1/certificates/${name}`);
        if (!response.ok) throw new Error(`The server answered ${response.status}.`);
        printJson(await response.json());
      });
  }

  group
    .command("verify")
    .description("check a certificate without a server; exits with 1 unless it is good")
    .argument("<file>", "its token, or the output of show --json")
    .requiredOption("--keys <file>", "the issuer's public keys")
    .option("--revoked <file>", "a revocation list")
    .option("--json", "print the result as JSON")
    .action(async (file: string, options: { keys: string; revoked?: string; json?: boolean }) => {
      const { verifyCertificate } = await import("../certificates/verify.ts");
      const result = await verifyCertificate(file, options);
      if (result.status !== "ACTIVE") process.exitCode = 1;
      if (options.json) return printJson(result);
      console.log(printable(`${result.status}. ${result.detail}`));
      const { agent_id, owner, zone_path } = result.certificate ?? {};
      if (agent_id) console.log(printable(`Agent ${agent_id}, owner ${owner}, zone ${zone_path}.`));
    });
}
