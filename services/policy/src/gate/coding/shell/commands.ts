import type { Command, CommandArgument, Redirection, SyntaxNode } from "unbash";
import type { Inspection } from "../inspection.ts";
import { isWithin } from "../places.ts";
import { inspectProgram } from "../programs/index.ts";
import type { Run } from "../programs/program.ts";
import { DOWNLOAD, EMPTY, joined, OPAQUE, type Stream, UNKNOWN } from "../text.ts";
import { assign, builtins, changesShell, type Host } from "./builtins.ts";
import {
  arrayOf,
  type Expander,
  fieldsOf,
  quotedText,
  textOf,
  visitExpansions,
} from "./expansion.ts";
import type { Scope } from "./scope.ts";

export interface Shell extends Expander, Host {
  subshell(): Shell;
  visit(node: SyntaxNode, stdin: Stream): Stream;
  /** Counts the depth of calls, so that recursion ends. */
  nested(work: () => Stream): Stream;
}

export function runOf(shell: Shell, [name = "", ...args]: readonly string[], stdin: Stream): Run {
  const { inspection, scope } = shell;
  const { directories } = scope;
  const resolve = (path: string) => [
    ...new Set(directories.map((directory) => inspection.places.resolve(path, directory))),
  ];
  return {
    name,
    args,
    stdin,
    inspection,
    resolve,
    touch(access, paths) {
      for (const path of paths)
        for (const each of resolve(path)) {
          inspection.touch(name, access, each);
          if (access === "write" && stdin.kind === "download") save(inspection, each, stdin);
        }
    },
    hold: (kind, what) => inspection.hold(kind, `${name} ${what}`),
    save(path, content) {
      for (const each of resolve(path)) save(inspection, each, content);
    },
    contentOf: (path) =>
      resolve(path)
        .map((each) => inspection.files.get(each) ?? unpacked(inspection, each))
        .find(Boolean),
    within(directory) {
      const there = shell.subshell();
      if (directory !== undefined) there.scope.directories = resolve(directory);
      return runOf(there, [name, ...args], stdin);
    },
    exec(argv, input = stdin) {
      const child = shell.subshell();
      const first = argv.findIndex((word) => !/^\w+=/.test(word));
      for (const word of argv.slice(0, Math.max(first, 0))) {
        assign(this, child.scope, word);
        child.scope.exported.add(word.replace(/=.*/s, ""));
      }
      return first < 0 ? EMPTY : child.call(argv.slice(first), input);
    },
    shell(code, positional = [name]) {
      const child = shell.subshell();
      child.scope.positional = positional;
      // A new shell inherits only what was exported, so it may or may not see these.
      forgetUnexported(child.scope);
      return child.evaluate({ ...this, stdin: code === stdin ? EMPTY : stdin }, code);
    },
  };
}

function forgetUnexported({ variables, exported }: Scope): void {
  for (const name of variables.keys()) if (!exported.has(name)) variables.set(name, UNKNOWN);
  variables.set("IFS", " ");
}

function unpacked({ downloaded }: Inspection, path: string): Stream | undefined {
  return downloaded.values().some((directory) => isWithin(path, directory)) ? DOWNLOAD : undefined;
}

/** Later writes are taken to append, so that nothing written earlier is forgotten. */
function save({ files, places }: Inspection, path: string, content: Stream): void {
  if (!places.isDevice(path)) files.set(path, joined([files.get(path) ?? EMPTY, content]));
}

/** A builtin or a program. Functions come first only where the shell itself reads the name. */
export function call(shell: Shell, argv: readonly string[], stdin: Stream): Stream {
  if (argv.length === 0) return EMPTY;
  shell.inspection.spend(argv.reduce((size, word) => size + word.length + 16, 0));
  const run = runOf(shell, argv, stdin);
  if (changesShell(run)) run.hold("UNRESOLVED", "changes what later commands mean");
  const builtin = builtins.get(run.name);
  return builtin ? (builtin(run, shell) ?? EMPTY) : inspectProgram(run);
}

export function visitCommand(shell: Shell, command: Command, piped: Stream): Stream {
  const words = command.name ? [command.name, ...command.args] : command.args;
  const argv = words.flatMap((word) => argumentsOf(word, shell));
  const assignments = command.prefix.filter((node) => node.type === "Assignment");
  return withRedirects(shell, command.redirects, piped, (stdin) => {
    const { scope } = shell;
    const before = assignments.map(({ name }) => [name, scope.variables.get(name)] as const);
    for (const node of assignments) {
      assign(runOf(shell, ["The command"], stdin), scope, argumentsOf(node, shell).join(""));
      if (argv.length > 0) scope.exported.add(node.name);
    }
    if (argv.length === 0) return EMPTY;
    if (argv[0] === "exec" && stdin !== piped) {
      shell.inspection.hold("UNRESOLVED", "exec changes what later commands read");
    }
    const output = callFunction(shell, argv, stdin) ?? shell.call(argv, stdin);
    for (const [name, value] of before) scope.variables.set(name, value ?? UNKNOWN);
    return output;
  });
}

function callFunction(shell: Shell, argv: readonly string[], stdin: Stream): Stream | undefined {
  const { scope } = shell;
  const bodies = scope.functions.get(argv[0] ?? "");
  if (!bodies) return undefined;
  // The definition may have been skipped or unset, so the name is judged as a program too.
  shell.subshell().call(argv, stdin);
  const caller = scope.copy();
  scope.positional = argv;
  const output = shell.nested(() => joined(bodies.map((body) => shell.visit(body, stdin))));
  scope.positional = caller.positional;
  // It may have returned early, and its variables may have been local.
  scope.merge(caller);
  return output;
}

function argumentsOf(node: CommandArgument, shell: Shell): string[] {
  if (node.type === "Word") return fieldsOf(node, shell);
  const { name, index, append, value } = node;
  if (index) visitExpansions(index, shell);
  const text =
    value.type === "Word"
      ? textOf(value, shell)
      : arrayOf(
          ["", ...value.elements.flatMap((word) => fieldsOf(word, shell))].slice(append ? 0 : 1),
        );
  return [`${name}${index ? "[]" : ""}${append ? "+" : ""}=${text}`];
}

export function withRedirects(
  shell: Shell,
  redirects: readonly Redirection[],
  piped: Stream,
  body: (stdin: Stream) => Stream,
): Stream {
  if (redirects.length === 0) return body(piped);
  const run = runOf(shell, ["A redirection"], piped);
  const outputs: string[] = [];
  let stdin = piped;
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      if (!redirect.closing) run.hold("UNPARSED", "opens a heredoc that never ends");
      const { parts, text } = redirect.body;
      stdin = {
        text: parts
          ? quotedText(parts, shell)
          : redirect.delimiter?.quoted
            ? text
            : text.replace(/\\([$`\\])|\\\n/g, "$1"),
      };
    } else if (redirect.type === "HereString") {
      stdin = { text: `${redirect.target ? textOf(redirect.target, shell) : ""}\n` };
    } else {
      const paths = redirect.target ? fieldsOf(redirect.target, shell) : [];
      const [path = ""] = paths;
      const isDescriptor = redirect.operator.endsWith("&") && /^(?:\d+-?|-)$/.test(path);
      if (redirect.operator.startsWith("<"))
        stdin = path === "/dev/null" ? EMPTY : (run.contentOf(path) ?? OPAQUE);
      if (isDescriptor) continue;
      run.touch(redirect.operator.includes(">") ? "write" : "read", paths);
      if (redirect.operator.includes(">")) outputs.push(...paths);
    }
  }
  const output = body(stdin);
  for (const path of outputs) run.save(path, output);
  return output;
}
