import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";

export const DEFAULT_PORT = 8767;

export interface ServerOptions {
  readonly url?: string;
  readonly dataDir: string;
  readonly json?: boolean;
}

export function dataDirOption(): Option {
  return new Option("--data-dir <directory>", "where a local server keeps its log and keys")
    .env("UNITARES_DATA_DIR")
    .default(join(homedir(), ".unitares", "server"), "~/.unitares/server");
}

/** The options of every command that talks to a running server. */
export function withServerOptions(command: Command): Command {
  return command
    .addOption(new Option("--url <url>", "the server's address").env("UNITARES_URL"))
    .addOption(dataDirOption())
    .option("--json", "print the result as JSON");
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
