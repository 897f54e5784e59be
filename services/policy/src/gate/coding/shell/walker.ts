import {
  type AndOr,
  type For,
  type ParsedScript,
  parse,
  type Select,
  type SyntaxNode,
} from "unbash";
import { type Inspection, TooComplex } from "../inspection.ts";
import { isWithin } from "../places.ts";
import { isReadable } from "../programs/inline-code.ts";
import type { Run } from "../programs/program.ts";
import { EMPTY, joined, OPAQUE, type Stream, UNKNOWN } from "../text.ts";
import { call, runOf, type Shell, visitCommand, withRedirects } from "./commands.ts";
import { fieldsOf, RESERVED_CHARACTERS, visitExpansions } from "./expansion.ts";
import { Scope } from "./scope.ts";

export const LONGEST_COMMAND = 65_536;
const MOST_SUBSTITUTIONS = 500;
const DEEPEST = 24;

/** Follows a command through every path that it could take, without running anything. */
class Walker implements Shell {
  readonly inspection: Inspection;
  readonly scope: Scope;
  #depth: number;
  /** What a substitution in the current command would read. */
  #stdin = EMPTY;

  constructor(inspection: Inspection, scope: Scope, depth = 0) {
    this.inspection = inspection;
    this.scope = scope;
    this.#depth = depth;
  }

  subshell(): Walker {
    this.inspection.spend((this.scope.variables.size + this.scope.functions.size) * 8);
    return new Walker(this.inspection, this.scope.copy(), this.#depth);
  }

  nested(work: () => Stream): Stream {
    if (++this.#depth > DEEPEST) throw new TooComplex();
    const output = work();
    this.#depth--;
    return output;
  }

  call(argv: readonly string[], stdin: Stream): Stream {
    return this.nested(() => call(this, argv, stdin));
  }

  evaluate(run: Run, code: Stream): Stream {
    if (!isReadable(run, code)) return OPAQUE;
    this.inspection.spend(code.text.length);
    // The parser reads a substitution again at each level of nesting.
    if ((code.text.match(/[$<>]\(/g)?.length ?? 0) > MOST_SUBSTITUTIONS) throw new TooComplex();
    return this.visit(parse(code.text), run.stdin);
  }

  substitute(script: ParsedScript | undefined): Stream {
    if (!script) throw new TooComplex();
    // Inside `>(...)` the input is another command's output.
    const stdin = this.#stdin.text === "" ? OPAQUE : this.#stdin;
    return this.nested(() => this.subshell().visit(script, stdin));
  }

  visit(node: SyntaxNode, stdin: Stream): Stream {
    this.inspection.spend();
    this.#stdin = stdin.kind === "download" ? stdin : EMPTY;
    const output = this.#visit(node, stdin);
    this.inspection.spend(output.text.length / 8);
    return output;
  }

  #visit(node: SyntaxNode, stdin: Stream): Stream {
    if (node.type === "Script" && node.errors?.[0]) {
      this.inspection.hold("UNPARSED", `The command is not valid Bash: ${node.errors[0].message}`);
    }
    if (node.type === "Script" || node.type === "CompoundList") {
      return joined(node.commands.map((each) => this.visit(each, stdin)));
    }
    if (node.type === "Statement") {
      const shell = node.background ? this.subshell() : this;
      const { command } = node;
      return shell.#list(
        command.type === "AndOr" ? command : { commands: [command], operators: [] },
        stdin,
      );
    }
    if (node.type === "Command") return visitCommand(this, node, stdin);
    if (node.type === "Pipeline") {
      const [only, second] = node.commands;
      if (second || !only)
        return node.commands.reduce((input, each) => this.subshell().visit(each, input), stdin);
      return this.#maybe([only], stdin);
    }
    if (node.type === "Redirected") {
      return withRedirects(this, node.redirects, stdin, (input) => this.visit(node.command, input));
    }
    return this.#compound(node, stdin);
  }

  #compound(node: SyntaxNode, stdin: Stream): Stream {
    if (node.type === "BraceGroup") return this.visit(node.body, stdin);
    if (node.type === "Subshell") return this.subshell().visit(node.body, stdin);
    if (node.type === "Coproc") return this.subshell().visit(node.body, OPAQUE);
    if (node.type === "For" || node.type === "Select") return this.#forEach(node, stdin);
    if (node.type === "While") return this.#repeat([node.clause, node.body], stdin);
    if (node.type === "If") {
      const tested = this.#maybe([node.clause], stdin);
      const branches = [
        node.then,
        ...node.elif.flatMap((elif) => [elif.clause, elif.then]),
        node.else,
      ];
      return joined([
        tested,
        ...branches.map((branch) => this.#maybe(branch ? [branch] : [], stdin)),
      ]);
    }
    if (node.type === "Case") {
      for (const word of [node.word, ...node.items.flatMap((item) => item.pattern)])
        visitExpansions(word, this);
      return joined(node.items.map(({ body }) => this.#maybe([body], stdin)));
    }
    if (node.type === "Function") {
      const { functions } = this.scope;
      functions.set(node.name.value, [...(functions.get(node.name.value) ?? []), node.body]);
      // Bash calls this one by itself.
      return node.name.value === "command_not_found_handle"
        ? this.#maybe([node.body], stdin)
        : EMPTY;
    }
    if (node.type === "ArithmeticFor") {
      visitExpansions({ ...node, body: { ...node.body, commands: [] } }, this);
      return this.#repeat([node.body], stdin);
    }
    visitExpansions(node, this);
    return EMPTY;
  }

  /** After `&&` the command before has succeeded. Anywhere else it may have failed or been skipped. */
  #list({ commands, operators }: Pick<AndOr, "commands" | "operators">, stdin: Stream): Stream {
    const { scope } = this;
    let stopped: Scope | undefined;
    const outputs = commands.map((command, at) => {
      const leaves = command.type === "Command" && command.name?.value === "exit";
      if (operators[at - 1] === "||" && leaves && at === commands.length - 1) {
        stopped = undefined;
        return this.subshell().visit(command, stdin);
      }
      if (operators[at - 1] === "||" && stopped) scope.merge(stopped);
      const { directories } = scope;
      const output = this.visit(command, stdin);
      const hasMoved = scope.directories !== directories && command.type === "Command";
      const mayFail =
        hasMoved && !scope.directories.every((path) => this.#exists(path, directories));
      if (mayFail || at < commands.length - 1) {
        const here = this.subshell().scope;
        if (mayFail) here.mayBeIn(directories);
        if (stopped) here.merge(stopped);
        stopped = here;
      }
      return output;
    });
    if (stopped) scope.merge(stopped);
    return joined(outputs.map((output) => this.#shown(output)));
  }

  /** The end of a pipeline, past which nothing narrows its output. */
  #shown(output: Stream): Stream {
    if (output.kind !== "environment") return output;
    this.inspection.hold("SECRET", "The command prints variables that may hold keys");
    return OPAQUE;
  }

  #exists(path: string, visited: readonly string[]): boolean {
    const { places, madeDirectories } = this.inspection;
    const known = [...visited, ...places.workspaces, ...madeDirectories, "/tmp"];
    return known.some((directory) => isWithin(directory, path));
  }

  #maybe(nodes: readonly SyntaxNode[], stdin: Stream): Stream {
    const branch = this.subshell();
    const output = joined(nodes.map((node) => branch.visit(node, stdin)));
    this.scope.merge(branch.scope);
    return output;
  }

  /** Goes round until another turn would leave nothing less certain. */
  #repeat(nodes: readonly SyntaxNode[], stdin: Stream, bind?: (scope: Scope) => void): Stream {
    for (;;) {
      const turn = this.subshell();
      bind?.(turn.scope);
      const output = joined(nodes.map((node) => turn.visit(node, stdin)));
      if (!this.scope.merge(turn.scope)) return output;
    }
  }

  #forEach(node: For | Select, stdin: Stream): Stream {
    const values =
      node.wordlist?.flatMap((word) => fieldsOf(word, this)) ?? this.scope.positional.slice(1);
    const turns = (values.length > 0 ? values : [UNKNOWN]).map((value) =>
      this.#repeat([node.body], stdin, (scope) => scope.variables.set(node.name.value, value)),
    );
    return joined(turns);
  }
}

/** Judges a command line, or a program and its arguments that no shell will read. */
export function inspectShell(inspection: Inspection, command: string | readonly string[]): void {
  const text = typeof command === "string" ? command : command.join(" ");
  if (text.length > LONGEST_COMMAND) throw new TooComplex();
  if (RESERVED_CHARACTERS.test(text)) {
    inspection.hold("UNPARSED", "The command holds a NUL or a private-use character");
    return;
  }
  const { home, start } = inspection.places;
  const variables = Object.entries({ HOME: home, TMPDIR: "/tmp", USER: "user", IFS: " " });
  const shell = new Walker(inspection, new Scope([start], variables));
  const line = typeof command === "string" ? command : command.map(quoted).join(" ");
  shell.evaluate(runOf(shell, ["The command"], EMPTY), { text: line });
}

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
