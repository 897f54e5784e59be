import { forEachChild, type ParsedScript, type SyntaxNode, type Word, type WordPart } from "unbash";
import type { Inspection } from "../inspection.ts";
import { isSecretVariable } from "../sensitive-paths.ts";
import { type Stream, UNKNOWN } from "../text.ts";
import type { Scope } from "./scope.ts";

export interface Expander {
  readonly inspection: Inspection;
  readonly scope: Scope;
  substitute(script: ParsedScript | undefined): Stream;
}

/** Marks that survive until a word is complete: a field's end, and the parts of a brace list. */
const [BREAK, OPEN, COMMA, CLOSE] = ["\uE000", "\uE001", "\uE002", "\uE003"];
export const RESERVED_CHARACTERS = /[\0\uE000-\uE003]/;
const INNERMOST_BRACES = /\uE001([^\uE001\uE003]*)\uE003/;

/** The arguments that a word becomes. Globs stay as they are. */
export function fieldsOf(word: Word, shell: Expander): string[] {
  const isQuoted = /["']/.test(word.text);
  const pending = [expand(word, shell, true)];
  const fields: string[] = [];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    shell.inspection.spend(text.length);
    const braces = INNERMOST_BRACES.exec(text);
    if (braces) {
      const [before, after] = [
        text.slice(0, braces.index),
        text.slice(braces.index + braces[0].length),
      ];
      const choices = (braces[1] ?? "").split(COMMA).toReversed();
      shell.inspection.spend(choices.length * text.length);
      pending.push(...choices.map((choice) => before + choice + after));
    } else {
      const home = word.text.startsWith("{") ? withHome(text, shell) : text;
      fields.push(...home.split(BREAK).filter((field) => field || isQuoted));
    }
  }
  return fields;
}

/** A word where nothing is split, such as the value of an assignment. */
export function textOf(word: Word, shell: Expander): string {
  return expand(word, shell, false).replaceAll(BREAK, " ");
}

export function quotedText(parts: readonly WordPart[], shell: Expander): string {
  return parts.map((part) => expandPart(part, shell, false)).join("");
}

/** Judges the substitutions in syntax whose own value does not matter. */
export function visitExpansions(node: SyntaxNode, shell: Expander): void {
  forEachChild(node, (child) => {
    shell.inspection.spend();
    if (child.type === "Script") shell.substitute(child);
    else if (child.type === "ParameterExpansion") expandPart(child, shell, false);
    else visitExpansions(child, shell);
  });
}

function expand(word: Word, shell: Expander, splits: boolean): string {
  const text = word.parts?.map((part) => expandPart(part, shell, splits)).join("") ?? word.value;
  shell.inspection.spend(text.length);
  if (word.text.startsWith("~")) return withHome(text, shell);
  return /^\w+=~/.test(word.text) ? text.replace(/~.*/s, (path) => withHome(path, shell)) : text;
}

function withHome(text: string, shell: Expander): string {
  return text.replace(/^~([^/]*)/, (_, user: string) => {
    if (user === "" || user === "+") return variable(user ? "PWD" : "HOME", shell);
    return /^[a-z_][\w-]*$/i.test(user) ? `/home/${user}` : UNKNOWN;
  });
}

function expandPart(part: WordPart, shell: Expander, splits: boolean): string {
  const split = (value: string) => {
    shell.inspection.spend(value.length);
    if (!splits) return value;
    return shell.scope.variables.get("IFS") === " " ? value.replace(/\s+/g, BREAK) : UNKNOWN;
  };
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "Glob":
      return part.type === "Glob" && /[$`]/.test(part.text)
        ? unknownAfter(part, shell)
        : part.value;
    case "AnsiCQuoted":
      return RESERVED_CHARACTERS.test(part.value) ? UNKNOWN : part.value;
    case "DoubleQuoted":
    case "LocaleString":
      return quotedText(part.parts, shell);
    case "SimpleExpansion":
      return split(variable(part.text.slice(1), shell));
    case "ParameterExpansion":
      return split(parameter(part, shell));
    case "CommandExpansion":
      return split(shell.substitute(part.script).text.trimEnd());
    case "ProcessSubstitution": {
      const path = `/dev/fd/${100 + shell.inspection.files.size}`;
      shell.inspection.files.set(path, shell.substitute(part.script));
      return path;
    }
    case "ArithmeticExpansion":
      visitExpansions(part, shell);
      return "0";
    case "ExtendedGlob":
      return unknownAfter(part, shell);
    case "BraceExpansion":
      return splits
        ? braces(part, shell)
        : part.text.replace(/.*[$`].*/s, () => unknownAfter(part, shell));
  }
}

function unknownAfter(node: SyntaxNode, shell: Expander): string {
  visitExpansions(node, shell);
  return UNKNOWN;
}

function braces(part: Extract<WordPart, { type: "BraceExpansion" }>, shell: Expander): string {
  // One number stands for a range of them. A range of letters could spell a name, so it is a glob.
  const range = /^\{(-?\d+|[a-z])\.\.(?:-?\d+|[a-z])(?:\.\.\d+)?\}$/i.exec(part.text)?.[1];
  if (range) return /\d/.test(range) ? range : "?";
  const marked = (text: string) =>
    /\\|\.\.[^/,}]/.test(text)
      ? UNKNOWN
      : text.replaceAll("{", OPEN).replaceAll(",", COMMA).replaceAll("}", CLOSE);
  if (!part.parts) return marked(part.text);
  const inside = part.parts.map((each) =>
    each.type === "Literal" ? marked(each.text) : expandPart(each, shell, true),
  );
  return OPEN + inside.join("") + CLOSE;
}

function variable(name: string, { scope, inspection }: Expander): string {
  if (name === "@" || name === "*") return scope.positional.slice(1).join(BREAK);
  if (/^\d+$/.test(name))
    return scope.positional[Number(name)] ?? (scope.positional.includes(UNKNOWN) ? UNKNOWN : "");
  const value = scope.variables.get(name);
  if (value !== undefined) return value;
  if (name === "PWD") return scope.directory;
  if (/^(?:[?$!#]|RANDOM|SECONDS|UID)$/.test(name)) return "0";
  if (isSecretVariable(name) || name.startsWith("UNITARES_")) {
    inspection.hold(
      name.startsWith("UNITARES_") ? "GOVERNOR" : "SECRET",
      `The command reads the variable ${name}`,
    );
  }
  return UNKNOWN;
}

function parameter(
  part: Extract<WordPart, { type: "ParameterExpansion" }>,
  shell: Expander,
): string {
  const { operation, prefix, index } = part;
  if (prefix === "#") {
    visitExpansions(part, shell);
    return "0";
  }
  const value = variable(part.parameter, shell);
  if (!operation && !prefix && (!index || /^[@*]$/.test(index.text))) return value;
  if (prefix === "!" || operation?.type === "Transform") {
    shell.inspection.hold("UNRESOLVED", `The command expands a variable indirectly: ${part.text}`);
  }
  if (operation?.type === "Default" && !prefix && !index) {
    const fallback = textOf(operation.operand, shell);
    if (operation.operator.endsWith("=") && !value)
      shell.scope.variables.set(part.parameter, UNKNOWN);
    if (operation.operator.endsWith("+")) return UNKNOWN;
    return value || (operation.operator === ":-" ? fallback : UNKNOWN);
  }
  // `${file%.txt}` only shortens the last name in a path.
  const suffix =
    operation?.type === "Remove" && operation.operator === "%" ? operation.operand.text : "";
  if (/^\.\w+$/.test(suffix) && !index)
    return value.endsWith(suffix) ? value.slice(0, -suffix.length) : value;
  return unknownAfter(part, shell);
}

/** An array is kept as one value, which `"${name[@]}"` splits again. */
export const arrayOf = (elements: readonly string[]) => elements.join(BREAK);
