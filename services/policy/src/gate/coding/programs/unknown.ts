import { posix } from "node:path";
import type { Kind } from "../inspection.ts";
import { DESTRUCTIVE_QUERY } from "./databases.ts";
import { optionsOf, type Run } from "./program.ts";
import { checkSources, checkTasks, projectTool } from "./project-tools.ts";

const GOVERNORS_SCRIPT =
  /unitares[^/]*(?:\/.*)?\/(?:main|cli|index)\.[cm]?[jt]s$|\/unitares(?:\.[cm]?[jt]s|-[\d.]+\.tgz)$|libs\/cli\/src\/main\.ts$/;

/** What a subcommand of an installed tool says that it does. */
const VERBS: readonly [RegExp, Kind][] = [
  [
    /^(?:--)?(?:delete|terminate|drop|purge|prune|wipe|erase|reset|remove|rm|uninstall|teardown)(?:$|[-_])/,
    "DESTRUCTIVE",
  ],
  [/^(?:apply|install|upgrade|scale|stop|restart|reboot|down|rollback)$/, "INFRASTRUCTURE"],
  [/^(?:send|share|post|submit)$/, "OUTWARD"],
];

/** Known programs whose names are also everyday subcommands. */
const EVERYDAY = /^(?:test|init|install|env|at|script|patch|link|fetch)$/;

/** A program that the tables lack is judged by what its words and its input say. */
export function inspectUnknown(run: Run, nameOf: (word: string) => string | undefined): undefined {
  const { name, args, stdin, inspection } = run;
  checkTasks(run, [name]);
  checkSources(run, [name]);
  projectTool(run);
  if (run.resolve(name).some((path) => name.includes("/") && GOVERNORS_SCRIPT.test(path))) {
    run.exec(["unitares", ...args]);
  }
  if (DESTRUCTIVE_QUERY.test([...args, stdin.text].join("\n"))) {
    run.hold("DATABASE", "drops or empties data");
  }
  // A project's own scripts take test labels such as `shell`, `delete` or `mail`.
  if (name.includes("/") && !/\/s?bin\//.test(name)) return;

  // The command may have written it, and put its directory on the PATH.
  const written = inspection.files.entries().find(([path]) => posix.basename(path) === name);
  if (written) run.shell(written[1], [name, ...args]);
  if (inspection.governorPorts.some((port) => args.includes(String(port)))) {
    run.hold("GOVERNOR", "is given the governor's port");
  }
  const flags = args.filter((arg) => arg.startsWith("--"));
  const isLocal =
    /^(?:coverage|pre-commit|husky|lefthook|playwright)$/.test(name) || args.includes("test");
  const verbs = isLocal ? [] : [...optionsOf(args).operands.slice(0, 4), ...flags];
  for (const verb of verbs) {
    const kind = VERBS.find(([shape]) => shape.test(verb))?.[1];
    if (kind) run.hold(kind, `is not known, and is told to ${verb}`);
  }
  if (args.some((arg) => /^(?!file:|https?:)[a-z][\w+]{1,15}:\/\/./.test(arg))) {
    run.hold("OUTWARD", "reaches another machine");
  }
  inspectWrapped(run, nameOf);
}

/** It may be a wrapper, which takes a command as the rest of its words or as one of them. */
function inspectWrapped(run: Run, nameOf: (word: string) => string | undefined): void {
  const { args } = run;
  const isProgram = (word: string) => word.length > 1 && !EVERYDAY.test(nameOf(word) ?? "test");
  const at = args.findIndex((arg, index) => index < args.length - 1 && isProgram(arg));
  if (at >= 0) run.exec(args.slice(at));
  for (const arg of args) {
    const text = arg.replace(/^(?:-{0,2}[\w.:-]+=)?(?:shell |!)?\s*/, "");
    const first = /^(\S+)\s/.exec(text)?.[1];
    if (first && isProgram(first)) run.shell({ text });
  }
}
