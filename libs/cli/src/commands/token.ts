import { hash, randomBytes } from "node:crypto";
import { Argument, type Command } from "commander";
import { printJson } from "../output.ts";

/** The server knows these tokens only by hash. Their prefix is what keeps them out of the log. */
const PREFIXES = { operator: "uop_", enrolment: "uen_" } as const;

export function registerToken(program: Command): void {
  program
    .command("token")
    .description("make a token for its holder, and the hash that goes in the credentials file")
    .addArgument(new Argument("<kind>").choices(Object.keys(PREFIXES)))
    .option("--json", "print the result as JSON")
    .action((kind: keyof typeof PREFIXES, { json }: { json?: boolean }) => {
      const token = PREFIXES[kind] + randomBytes(32).toString("base64url");
      const token_sha256 = hash("sha256", token);
      if (json) return printJson({ token, token_sha256 });
      console.log(`token:        ${token}\ntoken_sha256: ${token_sha256}`);
    });
}
