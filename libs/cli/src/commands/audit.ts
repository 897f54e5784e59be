import type { Command } from "commander";

/** Each adds its subcommands to `unitares audit`. */
const subcommands: readonly ((audit: Command) => void)[] = [];

export function registerAudit(program: Command): void {
  const audit = program.command("audit").description("prove, export and replay the log");
  for (const register of subcommands) register(audit);
}
