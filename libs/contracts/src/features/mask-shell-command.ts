import { forEachChild, parse, type SyntaxNode } from "unbash";
import { PRIVATE_KEY_START, SECRET_WORDS, TOKEN_SHAPES } from "./mask-secrets.ts";

/** Stands for text that could have been any word, so the gate takes it as unknown. */
export const MASKED_WORD = "__masked__";
/** Stands for a token or UUID, which cannot have been a path, an option or a known program. */
export const MASKED_TOKEN = "__masked_id__";

const LABELS = [
  `(?:${SECRET_WORDS}|_pwd|_pass)(?:_key)?\\\\?["']?[ \\t]{0,3}[:=][ \\t]{0,3}`,
  `--(?:${SECRET_WORDS}) (?!-)`,
  "\\bBearer |Authorization: {0,3}(?:Basic|Token) |Cookie: {0,3}",
  "\\bcurl\\b[^\\n;|&]{0,200}? (?:-u ?|--user[ =])[\"']?[\\w.@-]{0,100}:",
  "\\b(?:mysql\\w{0,8}|mariadb)\\b[^\\n;|&]{0,200}? -p",
  "\\b(?:sshpass|docker login)\\b[^\\n;|&]{0,200}? -p ?|\\bredis-cli\\b[^\\n;|&]{0,200}? -a ",
].join("|");
const VALUE = `\\\\?"[^"\\n]{1,500}"|'[^'\\n]{1,500}'|[^\\s"'\`,;&|()<>}]+\\(?`;
const LABELLED = new RegExp(`(${LABELS})(${VALUE})`, "gi");
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)([^\s/@]{1,200})(?=@)/g;
const PRIVATE_KEY = new RegExp(`(${PRIVATE_KEY_START})((?:[\\w+/=\\s\\\\:,]|-(?!-))+)`, "g");

/** A path, a variable, a call, or commands that only seem quoted, as in `"token="; rm x; "`. */
const NOT_A_SECRET = [
  /^"?\$|^["']?(?:\s|~|\.{0,2}\/(?![\w+/]{39}["']?$))/,
  /\$\(|`|\($|^[a-z_]+(?:\.[a-z_]+)+$/i,
  /\s.*[;&|<>()]|[;&|<>()].*\s/,
];

/** Runs of characters that mean nothing to a shell at any depth of quoting, or else a variable. */
const PLAIN_RUN = /\$\{?\w+|[^\s"'`$;&|()<>\\{}[\]*?/#=]+/g;

function hide(value: string): string {
  const expands = !value.startsWith("'");
  return value.replace(PLAIN_RUN, (run, at: number) => {
    if (run.startsWith("$")) return expands ? run : run.replace(/\w+/, MASKED_WORD);
    // After a slash, these are `..` or the flags of a sed script.
    return run === MASKED_TOKEN || (value[at - 1] === "/" && run.length <= 2) ? run : MASKED_WORD;
  });
}

function hideValue(whole: string, label: string, value: string): string {
  return NOT_A_SECRET.some((shape) => shape.test(value)) ? whole : label + hide(value);
}

/** The kinds of the command's syntax nodes and their nesting, without any text. */
export function shapeOfShellCommand(command: string): string {
  let shape = "";
  const visit = (node: SyntaxNode) => {
    shape += `(${node.type}${node.type === "Script" && node.errors ? "!" : ""}`;
    forEachChild(node, visit);
    shape += ")";
  };
  visit(parse(command));
  return shape;
}

/**
 * Hides credentials in a shell command. Every quote, operator and expansion stays, so the gate and
 * the approver read the same commands that would run.
 */
export function maskShellCommand(command: string): string {
  const masked = command
    .replace(PRIVATE_KEY, (_, start: string, key: string) => start + hide(key))
    .replace(TOKEN_SHAPES, MASKED_TOKEN)
    .replace(URL_PASSWORD, hideValue)
    .replace(LABELLED, hideValue);
  if (masked === command || hasSameShape(command, masked)) return masked;
  // A secret was itself syntax, such as a heredoc's delimiter. An unknown first command is held.
  return `${MASKED_WORD}\n${masked}`;
}

function hasSameShape(one: string, other: string): boolean {
  try {
    return shapeOfShellCommand(one) === shapeOfShellCommand(other);
  } catch {
    return false;
  }
}
