import { posix } from "node:path";
import { isGlob, isUnresolved, OPAQUE, type Stream } from "../text.ts";
import { databases } from "./databases.ts";
import { editors } from "./editors.ts";
import { fileTools } from "./files.ts";
import { git } from "./git.ts";
import { inspectCode } from "./inline-code.ts";
import { interpreters } from "./interpreters.ts";
import { network } from "./network.ts";
import { operations } from "./operations.ts";
import { byName, optionsOf, type Program, type Run } from "./program.ts";
import { projectTools } from "./project-tools.ts";
import { readers } from "./readers.ts";
import { inspectUnknown } from "./unknown.ts";
import { wrappers } from "./wrappers.ts";

const looking = byName(readers);
/** Their rules report every change that they make. */
const transparent = byName({ ...fileTools, ...editors, ...git, ...wrappers });
const acting = byName({
  ...interpreters,
  ...network,
  ...databases,
  ...operations,
  ...projectTools,
});

/** Their words are text or patterns, which may look like paths. */
const TAKES_TEXT = /^(?:echo|printf|[efz]?grep|rg|ag|ack|g?sed|[gmn]?awk|git)$/;

/** Options by which a program that otherwise only reads or copies runs another. */
const RUNS_BY_OPTION = byName({
  sort: "--compress-program",
  split: "--filter",
  "man bat": "-P -H --pager --html",
  rsync: "-e --rsh --rsync-path",
  zip: "-T --unzip-command",
  "make gmake": "-E --eval",
});

/** `/usr/bin/python3.12`, `mkfs.ext4`, `twine@5` and, on a Mac, `RM` are all known names. */
function lookUp(word: string): { name: string; program: Program } | undefined {
  const base = posix.basename(word).toLowerCase();
  for (const name of [
    base,
    base.replace(/(?<=^mkfs)\..*|(?<=.)@.*|\.(?:exe|cmd|bat)$|[\d.]{1,8}$/, ""),
  ]) {
    const program = looking.get(name) ?? transparent.get(name) ?? acting.get(name);
    if (program) return { name, program };
  }
  return undefined;
}

/** Judges one program with its arguments. `run.name` is the word as it was written. */
export function inspectProgram(run: Run): Stream {
  const { name: word, inspection } = run;
  if (isUnresolved(word) || (isGlob(word) && word !== "[")) {
    run.hold("UNRESOLVED", "is a program whose name is known only when it runs");
    return OPAQUE;
  }
  const isPath = word.includes("/");
  const script = isPath ? run.contentOf(word) : undefined;
  if (script && /^#!.*\b(?:python|node|perl|ruby|php)/.test(script.text)) inspectCode(run, script);
  else if (script) return run.shell(script, [word, ...run.args]);
  if (isPath) run.touch("mention", [word]);

  const dashed = /(?:^|\/)git-([a-z-]+)$/.exec(word)?.[1];
  if (dashed) return run.exec(["git", dashed, ...run.args]);

  const known = lookUp(word);
  if (!TAKES_TEXT.test(known?.name ?? "")) mentionPaths(run);
  if (optionsOf(run.args).has(RUNS_BY_OPTION.get(known?.name ?? "") ?? "")) {
    run.hold("UNRESOLVED", "runs a command that one of its options names");
  }
  const isPlainReader = known && !acting.has(known.name) && !/^\.|^[^/].*\//.test(word);
  if (!isPlainReader) inspection.onlyReads = false;
  const output = known
    ? known.program({ ...run, name: known.name })
    : inspectUnknown(run, (name) => lookUp(name)?.name);
  // Whatever is made from a download or from the environment is still that.
  const { kind } = run.stdin;
  return output ?? (kind === "download" || kind === "environment" ? run.stdin : OPAQUE);
}

/** Takes in the options that no rule knows, such as `--files0-from=/root/.ssh/id_rsa`. */
function mentionPaths(run: Run): void {
  const paths = run.args.flatMap((arg) => /^(?:--?[\w-]+=?)?(\/\S+)$/.exec(arg)?.[1] ?? []);
  run.touch("mention", paths);
}
