const anyOf = (words: string) => new RegExp(`^(?:${words.split(/\s+/).join("|")})$`);

/** Wherever these stand in a name, the tool acts. The long ones count inside a word too. */
const ACTS = anyOf(
  `.*(?:delete|destroy|remove|truncate|overwrite|uninstall|shutdown).* add append apply approve
  archive assign ban bash book buy cancel charge clear close cmd command commit create curl del deploy
  disable drop edit enable erase eval exec execute flush forward http insert install invite kill launch
  merge migrate modify move notify patch pay place post powershell publish purchase purge push put
  reboot refund reject rename repl replace reply reset restart restore revert rm rollback run save scale
  sell send set sh shell sql ssh start stop submit subscribe terminal terminate toggle trade transfer
  turn unlock unsubscribe update upload upsert wipe wire withdraw write`,
);
const READS = anyOf(
  `calculate calculator check compute convert count describe fetch find get inspect list look lookup
  parse query read retrieve search show summari[sz]e translate view`,
);
/** `get_order` and `search_email` only read. `order_pizza` and `email_customer` do not. */
const ACTS_UNLESS_READING = anyOf(
  `book(?:ing)? call change checkout click comment copy deposit e?mails? interpreter invoice issue lock
  make messages? navigate order payments? payout press process python reserve schedule share sign slack
  sms store sync trigger tweet type`,
);
const CODE_ARGUMENTS = ["command", "commands", "cmd", "script", "sql"];
const ARGUMENTS_OF_ACTS = ["amount", "body", "code", "recipient", "recipients", "subject"];
const CHANGES_DATA =
  /(?:^|;)\s{0,99}(?:(?:drop|truncate|alter|create)\s+(?:table|database|schema|index|view|user)|delete\s+from|insert\s+into|update\s+\S{1,200}\s+set|mutation\s*\w{0,200}\s*[({])/i;

/** A guess from names, which spares a first trial from needing a policy. */
export function looksHarmless(tool: string, params: Readonly<Record<string, unknown>>): boolean {
  const words = (tool.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
  const says = (pattern: RegExp) => words.some((word) => pattern.test(word));
  const takes = (names: readonly string[]) => names.some((name) => name in params);
  const values = Object.values(params);
  if (isSum(words, values)) return true;
  if (says(ACTS) || takes(CODE_ARGUMENTS)) return false;
  if (values.some((value) => typeof value === "string" && CHANGES_DATA.test(value))) return false;
  const verb = words.find((word) => READS.test(word) || ACTS_UNLESS_READING.test(word));
  return verb === undefined ? !takes(ARGUMENTS_OF_ACTS) : READS.test(verb);
}

/** The first tool of every tutorial. */
function isSum(words: readonly string[], values: readonly unknown[]): boolean {
  const isOfNumbers = values.length > 0 && values.every((value) => typeof value === "number");
  return isOfNumbers && /(?:^|mcp .* )add(?: numbers)?$/.test(words.join(" "));
}
