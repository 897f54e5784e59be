const MASK = "[masked]";

/** This product's session ids, continuity tokens and generated operator tokens. */
export const OWN_CREDENTIALS =
  /s1\.[\w-]{43}|v1\.eyJ[\w-]{20,400}\.[\w-]{43}|u(?:op|en)_[\w-]{43}/g;

// Every repeat is bounded or starts at a fixed marker, so hostile text costs linear time.
export const TOKEN_SHAPES = new RegExp(
  [
    OWN_CREDENTIALS.source,
    // The first part stops where another match could start, so that no stretch is read many times.
    "\\beyJ(?:(?!-eyJ)[\\w-]){8,2000}\\.[\\w-]{8,8000}\\.[\\w-]{0,2000}",
    "\\b(?:AKIA|ASIA)[A-Z0-9]{16}\\b",
    "\\bAIza[\\w-]{35}",
    "\\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-|xox[abeprs]-|[sr]k_(?:live|test)_|whsec_|sk-)[\\w-]{16,}",
    // An agent's secret is a version 4 UUID, and nothing tells it from any other.
    "\\b[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-4[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}\\b",
  ].join("|"),
  "g",
);

export const PRIVATE_KEY_START = "-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
const WHOLE_SECRETS = new RegExp(
  `${PRIVATE_KEY_START}[\\s\\S]*?(?:-----END [A-Z ]{0,40}-----|$)|${TOKEN_SHAPES.source}`,
  "g",
);

export const SECRET_WORDS =
  "passw(?:or)?d|passphrase|secret|token|api[_-]?key|(?:access|private)[_-]?key";
const SECRET_NAME = new RegExp(`(?:${SECRET_WORDS}|authorization|cookie|credential)s?$`, "i");
const VALUE = `"[^"\\n]{1,500}"|'[^'\\n]{1,500}'|[^\\s"',;&|)}]+`;
const LABELLED_SECRETS = new RegExp(
  [
    `((?:${SECRET_WORDS})(?:_key)?["']?[ \\t]{0,3}[:=][ \\t]{0,3}|--(?:${SECRET_WORDS}) )(?:${VALUE})`,
    "(\\bBearer |Authorization: {0,3}(?:Basic|Token) )[\\w.~+/=-]{8,}",
    "(://[^\\s:/@]{0,100}:)[^\\s/@]{1,200}(?=@)",
  ].join("|"),
  "gi",
);

/** Hides what looks like a credential. The log is forever, so a false hit is the cheaper mistake. */
export function maskSecrets(text: string): string {
  return text
    .replace(WHOLE_SECRETS, MASK)
    .replace(LABELLED_SECRETS, (_, a?: string, b?: string, c?: string) => `${a ?? b ?? c}${MASK}`);
}

/** Masks every string in a JSON value, and whole values under names such as `password`. */
export function maskSecretsIn<Value>(value: Value): Value {
  if (typeof value === "string") return maskSecrets(value) as Value;
  if (Array.isArray(value)) return value.map(maskSecretsIn) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([name, inner]: [string, unknown]) => {
    const isSecret = typeof inner === "string" && SECRET_NAME.test(name);
    return [maskSecrets(name), isSecret ? MASK : maskSecretsIn(inner)];
  });
  return Object.fromEntries(entries) as Value;
}

/** The start of a text, masked first so that a cut cannot leave half a secret behind. */
export function excerptOf(text: string, length = 160): string {
  const masked = maskSecrets(text.slice(0, length + 1000));
  if (masked.length <= length) return masked;
  return `${masked.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
