import { execFile } from "node:child_process";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { temporaryDirectory } from "@unitares/testing";

export const ROOT = join(import.meta.dirname, "../..");

/** The developer's shell as it is outside the checkout: its own Node, and none of our settings. */
export const shell: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(?:UNITARES_|OTEL_|NATS_|DATABASE_URL|CLAUDE_|NODE_(?:PATH|ENV)|VITEST|npm_(?!config_(?:registry|cache))|pnpm_)/.test(
          name,
        ),
    ),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

export async function run(
  cwd: string,
  program: string,
  args: string[],
  env = shell,
): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 24 });
  return stdout.trim();
}

/** A new repository with the working tree as its one commit, so that uncommitted work is checked too. */
export async function snapshot(): Promise<string> {
  const copy = temporaryDirectory();
  const listed = await run(ROOT, "git", [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  }
  const git = (...args: string[]) =>
    run(copy, "git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args]);
  await git("init");
  await git("add", ".");
  await git("commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot");
  return copy;
}

/** Returns the path of the `unitares` command. */
export async function installInProject(source: string): Promise<string> {
  const project = temporaryDirectory();
  writeFileSync(join(project, "package.json"), '{ "name": "fresh", "private": true }');
  await run(project, "npm", ["install", "--prefer-offline", source]);
  return join(project, "node_modules/.bin/unitares");
}

export async function installGlobally(source: string): Promise<string> {
  const prefix = temporaryDirectory();
  await run(prefix, "npm", ["install", "--prefer-offline", "--global", "--prefix", prefix, source]);
  return join(prefix, "bin/unitares");
}
