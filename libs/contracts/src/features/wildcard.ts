type Token = string | ((character: string) => boolean);

const PARTS = /\[!?\]?[^\]]*\]|[\s\S]/g;

function tokenOf(part: string): Token {
  if (part === "?") return () => true;
  if (part.length < 3) return part;
  const negated = part[1] === "!";
  const ranges = [...part.slice(negated ? 2 : 1, -1).matchAll(/([\s\S])(?:-([\s\S]))?/g)];
  return (character) =>
    ranges.some(([, from = "", to = from]) => character >= from && character <= to) !== negated;
}

/** Only the latest `*` is ever retried, so unlike a regular expression no pattern can stall it. */
function fits(tokens: readonly Token[], text: string): boolean {
  let [next, star, resume] = [0, -1, 0];
  for (let at = 0; at < text.length; ) {
    const token = tokens[next];
    const character = text.charAt(at);
    if (token === "*") [star, resume] = [next++, at];
    else if (typeof token === "function" ? token(character) : token === character)
      [next, at] = [next + 1, at + 1];
    else if (star >= 0) [next, at] = [star + 1, ++resume];
    else return false;
  }
  while (tokens[next] === "*") next++;
  return next === tokens.length;
}

/** Whether any pattern (`*`, `?`, `[a-z]`, `[!a]`) fits the whole of a text, ignoring case. `*` crosses slashes. */
export function wildcards(patterns: readonly string[]): (text: string) => boolean {
  const compiled = patterns.map((pattern) =>
    (pattern.toLowerCase().match(PARTS) ?? []).map(tokenOf),
  );
  return (text) => {
    const lower = text.toLowerCase();
    return compiled.some((tokens) => fits(tokens, lower));
  };
}
