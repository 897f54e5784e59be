import { type Document, isScalar, Lexer, Parser, visit } from "yaml";

export type Mistake = readonly [offset: number, message: string];

export const STAR = "A name or pattern that starts with * needs quotes";
const SECOND_DOCUMENT = "A policy is one YAML document, and a second starts here";

/** What pasting leaves behind. The parser trips over it some lines later, for reasons that hide it. */
const LEFTOVERS = [
  [/^ *```/m, "Remove this Markdown fence"],
  [/^ *\t[ \t]*[^\s#]/m, "Indent with spaces, not tabs"],
  [/\u00a0(?<=(?:^ *|[:-])\u00a0)/m, "This is a no-break space. Replace it with a plain one"],
] as const;

/** What would be lost or changed without a word on its way into JSON. */
function unusableNodes(document: Document): Mistake[] {
  const found: Mistake[] = [];
  visit(document, {
    // The library's own check compares every key with every other.
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) found.push([key.range?.[0] ?? 0, "Map keys must be unique"]);
        seen.add(key.value);
      }
    },
    Scalar(_, { value, source, range }) {
      const at = range?.[0] ?? 0;
      if (value === "__proto__") found.push([at, "__proto__ cannot be used as a name"]);
      if (typeof value === "string" && (value.includes("\0") || !value.isWellFormed()))
        found.push([at, "Text cannot hold NUL, or half of a surrogate pair"]);
      if (typeof value === "number" && !Number.isFinite(value))
        found.push([at, `${source} is not a finite number`]);
    },
  });
  return found;
}

export const DEEPEST = 64;
export const TOO_DEEP = `The policy is nested more than ${DEEPEST} deep`;

/** Where the text first nests too deep. Building a document from it would exhaust the stack. */
export function tooDeepAt(source: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the scalar that is being read.
    if (parser.stack.length > DEEPEST + 2) return parser.offset;
  }
  return undefined;
}

export function syntaxMistakes(document: Document, source: string): Mistake[] {
  const errors = [...document.errors, ...document.warnings];
  if (errors.length === 0) return unusableNodes(document);
  const leftovers = LEFTOVERS.map(
    ([shape, message]): Mistake => [source.search(shape), message],
  ).filter(([at]) => at >= 0);
  if (leftovers.length > 0) return leftovers;
  return errors
    .map(({ pos: [at], code, message }): Mistake => {
      if (code === "BAD_ALIAS" || source[at] === "*") return [at, STAR];
      return [at, code === "MULTIPLE_DOCS" ? SECOND_DOCUMENT : message];
    })
    .sort(([one], [other]) => one - other);
}
