/** A word as it was written. An identifier such as `parseHttpRequest` also has parts. */
export interface Word {
  readonly whole: string;
  readonly parts: readonly string[];
}

/** Longer ones are cut, alike in discoveries and in queries. */
const LONGEST = 64;

const UNSPACED_SCRIPTS = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
];
const SCRIPTS = UNSPACED_SCRIPTS.map((script) => `\\p{scx=${script}}`).join("");
const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const UNSPACED = `[${LETTER}&&[${SCRIPTS}]]`;
const SPACED = `[${LETTER}--[${SCRIPTS}]]`;
const WORDS = new RegExp(
  `(${UNSPACED}+)|\\b[CcFf](?:\\+\\+|#)|${SPACED}+(?:(?:_+|-)${SPACED}+)*`,
  "gv",
);
const PART_BOUNDARY = /[_-]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu;
const CONTRACTIONS = /(?<=\p{L})['’](?:s|t|d|m|ll|re|ve)\b/gu;

/**
 * PostgreSQL's parser keeps paths whole and cannot split identifiers or text without spaces, so
 * words are found here. Text without spaces becomes overlapping pairs of characters, which needs no
 * dictionary; a discovery also lists the single characters, for queries of one.
 */
export function wordsIn(text: string, role: "discovery" | "query"): Word[] {
  const plain = text.normalize("NFKD").replace(ACCENTS, "").normalize().replace(CONTRACTIONS, "");
  return [...plain.matchAll(WORDS)].flatMap(([written, unspaced]): Word[] => {
    if (unspaced) return charactersOf(unspaced, role).map((whole) => ({ whole, parts: [] }));
    const parts = written.split(PART_BOUNDARY);
    return [{ whole: fold(parts.join("")), parts: parts.length > 1 ? parts.map(fold) : [] }];
  });
}

function charactersOf(run: string, role: "discovery" | "query"): string[] {
  const singles = Array.from(run);
  const pairs = singles.slice(1).map((second, place) => singles[place] + second);
  return role === "query" && pairs.length > 0 ? pairs : [...singles, ...pairs];
}

function fold(word: string): string {
  return word.toLowerCase().replaceAll("ß", "ss").slice(0, LONGEST).toWellFormed();
}
