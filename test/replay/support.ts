import { join } from "node:path";
import { writeBundle } from "@unitares/audit-bundle";
import type { Envelope } from "@unitares/contracts";
import { Commit } from "@unitares/event-log";
import { temporaryDirectory } from "@unitares/testing";
import { runCli } from "../support/cli.ts";
import type { Reply } from "../support/rest.ts";

export type Event = Envelope<Reply>;

/** A command's `--json` result, with its exit code as `code`. */
export async function cliJson(args: string[], env?: NodeJS.ProcessEnv): Promise<Reply> {
  const { code, stdout, stderr } = await runCli([...args, "--json"], env);
  if (!stdout) throw new Error(`unitares ${args[0]} printed nothing: ${stderr}`);
  return { ...(JSON.parse(stdout) as Reply), code };
}

export async function exported(dataDir: string, ...selection: string[]): Promise<string> {
  const out = join(temporaryDirectory(), "bundle");
  await cliJson(["audit", "export", "--out", out, "--data-dir", dataDir, ...selection]);
  return out;
}

/** A bundle whose hashes and signatures are all valid, whatever the commits say. */
export async function bundleOf(commits: readonly Commit[]): Promise<string> {
  const directory = temporaryDirectory();
  const partitions = [...Map.groupBy(commits, ({ partition }) => partition).values()];
  await writeBundle(directory, { log: "forged", partitions });
  return directory;
}

export function withEvents(commit: Commit, events: readonly object[]): Commit {
  const [opening] = commit.text.split("\n", 1);
  const text = `${opening}\n${events.map((event) => JSON.stringify(event)).join(",\n")}\n]}`;
  const { partition, sequence, timestamp, writer } = commit;
  return new Commit({ partition, sequence, timestamp, writer, text });
}

export const eventsIn = ({ lines }: Commit) => lines.map((line) => JSON.parse(line) as Event);

/** Puts `change`'s events in place of the first event that is `wanted`, and says where that was. */
export function forge(
  commits: readonly Commit[],
  wanted: (event: Event, commit: Commit) => boolean,
  change: (event: Event) => object[],
): { commits: Commit[]; id: string; event: Event } {
  for (const [place, commit] of commits.entries()) {
    const events = eventsIn(commit);
    const index = events.findIndex((event) => wanted(event, commit));
    const event = events[index];
    if (!event) continue;
    const changed = [...events.slice(0, index), ...change(event), ...events.slice(index + 1)];
    const id = `e-${commit.partition}-${commit.sequence}-${index}`;
    return { commits: commits.with(place, withEvents(commit, changed)), id, event };
  }
  throw new Error("The history has no such event");
}
