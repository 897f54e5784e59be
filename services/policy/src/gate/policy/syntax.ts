import { type Document, visit } from "yaml";

type Mistake = readonly [offset: number, message: string];

const STAR = "A name or pattern that starts with * needs quotes";
const SECOND_DOCUMENT = "A policy is one YAML document, and a second starts here";

/** What pasting leaves behind. The parser trips over it some lines later, for reasons that hide it. */
const LEFTOVERS = [
  [/^ *```/m, "Remove this Markdown fence"],
  [/^ *\t[ \t]*[^\s#]/m, "Indent with spaces, not tabs"],
  [/(?<=^ *|[:-])\u00a0/m, "This is a no-break space. Replace it with a plain one"],
] as const;

/** What would be lost or changed without a word on its way into JSON. */
function unusableNodes(document: Document): Mistake[] {
  const found: Mistake[] = [];
  visit(document, {
    Scalar(_, { value, source, range }) {
      const at = range?.[0] ?? 0;
      if (value === "__proto__") found.push([at, "__proto__ cannot be used as a name"]);
      if (typeof value === "number" && !Number.isFinite(value))
        found.push([at, `${source} is not a finite number`]);
    },
  });
  return found;
}

function danglingAliases(document: Document): Mistake[] {
  const anchors = new Set<string | undefined>();
  const found: Mistake[] = [];
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (!anchors.has(source)) found.push([range?.[0] ?? 0, STAR]);
    },
  });
  return found;
}

export function syntaxMistakes(document: Document, source: string): Mistake[] {
  const errors = [...document.errors, ...document.warnings];
  if (errors.length === 0) return [...unusableNodes(document), ...danglingAliases(document)];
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
