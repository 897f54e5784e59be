import type { Command } from "commander";
import { registerAuditProofs } from "./audit-proofs.ts";
import { registerAuditReplay } from "./audit-replay.ts";

/** Each adds its subcommands to `unitares audit`. */
const subcommands: readonly ((audit: Command) => void)[] = [
  registerAuditProofs,
  registerAuditReplay,
];

export function registerAudit(program: Command): void {
  const audit = program.command("audit").description("prove, export and replay the log");
  for (const register of subcommands) register(audit);
}
