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
import { byName, type Program, type Run } from "./program.ts";
import { checkTasks, projectTool, projectTools } from "./project-tools.ts";
import { readers } from "./readers.ts";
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

/** `/usr/bin/python3.12`, `mkfs.ext4`, `twine@5` and, on a Mac, `RM` are all known names. */
function lookUp(word: string): { name: string; program: Program } | undefined {
  const base = posix.basename(word).toLowerCase();
  for (const name of [base, base.replace(/(?<=^mkfs)\..*|(?<=.)@.*|\.exe$|[\d.]{1,8}$/, "")]) {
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

  const known = lookUp(word);
  const isPlainReader = known && !acting.has(known.name) && !/^\.|^[^/].*\//.test(word);
  if (!isPlainReader) inspection.onlyReads = false;
  const output = known ? known.program({ ...run, name: known.name }) : unknownProgram(run);
  // Whatever is made from a download or from the environment is still that.
  const { kind } = run.stdin;
  return output ?? (kind === "download" || kind === "environment" ? run.stdin : OPAQUE);
}

/** It may be a wrapper that the tables lack, so a known program among its words is judged too. */
function unknownProgram(run: Run): undefined {
  checkTasks(run, [run.name]);
  projectTool(run);
  if (
    /unitares[^/]*(?:\/.*)?\/(?:main|cli|unitares)\.[cm]?[jt]s$|libs\/cli\/src\/main\.ts$/.test(
      run.name,
    )
  ) {
    run.exec(["unitares", ...run.args]);
  }
  // A project's own scripts take test labels such as `shell` or `mail`.
  if (run.name.includes("/") && !/\/s?bin\//.test(run.name)) return;
  const at = run.args.findIndex((arg, index) => {
    const name = arg.length > 1 && index < run.args.length - 1 ? lookUp(arg)?.name : undefined;
    return name !== undefined && !/^(?:test|init|install|env|at|script|patch|link)$/.test(name);
  });
  if (at >= 0) run.exec(run.args.slice(at));
}
