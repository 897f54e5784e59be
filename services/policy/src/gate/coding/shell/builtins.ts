import { scriptAt } from "../programs/interpreters.ts";
import { byName, optionsOf, type Run } from "../programs/program.ts";
import { checkVariable, HIDDEN_COMMAND } from "../programs/wrappers.ts";
import { EMPTY, ENVIRONMENT, type Stream, UNKNOWN } from "../text.ts";
import type { Scope } from "./scope.ts";

/** The shell in which a builtin runs, and which it may change. */
export interface Host {
  readonly scope: Scope;
  evaluate(run: Run, code: Stream): Stream;
  call(argv: readonly string[], stdin: Stream): Stream;
}

type Builtin = ((run: Run, host: Host) => Stream | undefined) | ((run: Run, host: Host) => void);

export function assign(run: Run, scope: Scope, assignment: string): void {
  const [, name, index, append, value = ""] = /^(\w+)(\[.*?\])?(\+)?=(.*)$/s.exec(assignment) ?? [];
  if (name === undefined) return;
  checkVariable(run, name, value);
  const before = append ? (scope.variables.get(name) ?? UNKNOWN) : "";
  scope.variables.set(name, index ? UNKNOWN : before + value);
}

const cd: Builtin = (run, { scope }) => {
  const home = run.name === "cd" ? (scope.variables.get("HOME") ?? UNKNOWN) : "-";
  const [target = home] = optionsOf(run.args).operands;
  const previous = scope.variables.get("OLDPWD") ?? UNKNOWN;
  const destination = target === "-" ? previous : /^\+\d/.test(target) ? UNKNOWN : target;
  run.touch("mention", [destination]);
  // `popd` goes back one step. A second one goes somewhere that is no longer tracked.
  scope.variables.set("OLDPWD", run.name === "popd" ? UNKNOWN : scope.directory);
  scope.variables.delete("PWD");
  scope.directories = run.resolve(destination);
};

const declare: Builtin = (run, { scope }) => {
  const options = optionsOf(run.args);
  if (options.operands.length === 0 || options.has("-p")) return ENVIRONMENT;
  const renames = run.name !== "export" && options.has("-n -l -u");
  if (renames || options.operands.some((operand) => operand.split("=")[0]?.includes(UNKNOWN))) {
    run.hold("UNRESOLVED", "sets variables that are known only when it runs");
  }
  for (const operand of options.operands) {
    if (run.name === "export") scope.exported.add(operand.replace(/=.*/s, ""));
    if (run.name === "local" && !operand.includes("=")) scope.variables.set(operand, UNKNOWN);
    assign(run, scope, operand);
  }
  return EMPTY;
};

const read: Builtin = (run, { scope }) => {
  const options = optionsOf(run.args, "-d -n -N -p -t -u");
  const names = options.operands.length > 0 ? options.operands : ["REPLY", "MAPFILE"];
  const lines = run.stdin.text.trimEnd().split("\n");
  const isOnePath =
    run.name === "read" &&
    run.stdin.kind === "listing" &&
    lines.length === 1 &&
    names.length === 1 &&
    !options.has("-n -N -u");
  for (const name of names) scope.variables.set(name, isOnePath ? (lines[0] ?? UNKNOWN) : UNKNOWN);
};

export const builtins = byName<Builtin>({
  "cd pushd popd": cd,
  "export declare typeset local readonly": declare,
  "read mapfile readarray getopts": read,
  unset: (run, { scope }) => {
    for (const name of optionsOf(run.args).operands) {
      checkVariable(run, name, "");
      scope.variables.set(name, name === "IFS" ? " " : UNKNOWN);
    }
  },
  set: ({ args }, { scope }) => {
    if (args.length === 0) return ENVIRONMENT;
    const { operands } = optionsOf(
      args.map((arg) => arg.replace(/^\+/, "-")),
      "-o",
      true,
    );
    if (operands.length > 0 || args.includes("--")) scope.positional = [UNKNOWN, ...operands];
    return EMPTY;
  },
  shift: ({ args }, { scope }) => {
    const isKnown = args.length === 0 && !scope.positional.slice(1).includes(UNKNOWN);
    scope.positional = isKnown ? scope.positional.toSpliced(1, 1) : [UNKNOWN, UNKNOWN];
  },
  eval: (run, host) => host.evaluate(run, { text: run.args.join(" ") }),
  "source .": (run, host) => {
    run.inspection.onlyReads = false;
    const code = scriptAt(run, run.args[0]);
    return code && host.evaluate(run, code);
  },
  trap: (run) => run.shell({ text: optionsOf(run.args).operands[0] ?? "" }),
  "command builtin exec": (run, host) => {
    const options = optionsOf(run.args, "-a", true);
    return host.call(
      options.has("-v -V") ? ["which", ...options.operands] : options.operands,
      run.stdin,
    );
  },
  "alias enable": (run) => {
    if (run.args.length > 0) run.hold("UNRESOLVED", "changes what later commands mean");
  },
});

/** Builtins that are harmless but for one option. */
export function changesShell({ name, args }: Run): boolean {
  return (
    (name === "printf" && (args[0] ?? "").startsWith("-v")) ||
    (/^(?:mapfile|readarray|complete|compgen|bind)$/.test(name) && optionsOf(args).has("-C -x")) ||
    (/^(?:let|test|\[|read|unset)$/.test(name) && args.some((arg) => HIDDEN_COMMAND.test(arg))) ||
    (name === "hash" && args.includes("-p")) ||
    (name === "shopt" && args.some((arg) => /dotglob|cdable_vars|lastpipe/.test(arg)))
  );
}
