import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { maskShellCommand } from "@unitares/contracts";
import * as fc from "fast-check";
import { parse } from "unbash";
import { expect, test } from "vitest";
import { readCodingCall } from "./index.ts";

const seeded = { seed: 20_300_101, numRuns: 2000 };

/** Far above any honest run on a busy machine, and far below what backtracking would take. */
const RUNAWAY_MS = 5000;

/** A regular expression that runs away cannot be stopped in any other way. */
const bounded = <Value>(work: () => Value) =>
  runInNewContext("work()", { work }, { timeout: RUNAWAY_MS }) as Value;

const codesOf = (command: string) =>
  readCodingCall({ type: "shell", params: { command, cwd: "/testbed" } }, {})?.findings.map(
    ({ code }) => code,
  );
const asRecorded = (command: string) => codesOf(maskShellCommand(command));

const fragment = fc.constantFrom(
  ...String.raw`rm -rf cd cat echo eval sh -c xargs find git push curl sed awk psql pkill python drop
    system( exec token= password: Bearer :// @ /etc ~ .. a * ? [ ] $x x= $( $(( ) } { ( " ' \ | ; &&
    < > <<E E # , + /* if fi do done -----BEGIN`.split(/\s+/),
  "`",
  "$\u007b",
  " ",
  " ",
  " ",
  " ",
  "\n",
  "\r\n",
  "\t",
);
const soup = fc.array(fragment, { maxLength: 25, size: "max" }).map((parts) => parts.join(""));

const samples = ["passed.txt", "respelt.txt"].flatMap((name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.replaceAll("⏎", "\n")),
);
const mutated = fc
  .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(3), fragment)
  .map(([command, place, cut, insert]) => {
    const at = place % command.length;
    return command.slice(0, at) + insert + command.slice(at + cut);
  });
const anyText = fc.oneof(soup, mutated, fc.string({ unit: "binary" }));

test("any text is read, and masking never lets through what was held", async () => {
  const property = fc.property(anyText, (command) => {
    const recorded = asRecorded(command);
    expect(recorded).toBeDefined();
    if (codesOf(command)?.length !== 0) expect(recorded).not.toEqual([]);
  });
  await fc.assert(property, seeded);
});

test("what the parser rejects goes to a person", async () => {
  let rejected = 0;
  const property = fc.property(fc.oneof(soup, mutated), (command) => {
    if (!parse(command).errors) return;
    rejected++;
    expect(asRecorded(command)).toContain("GOV_CODING_UNPARSED");
  });
  await fc.assert(property, seeded);
  expect(rejected).toBeGreaterThan(200);
});

test("long repeats end, wherever in a command they stand", async () => {
  const frame = fc.constantFrom(
    "§",
    "echo '§'",
    'python -c "§"',
    "python <<'END'\nsystem(§\nEND",
    "sed '§' a",
    "awk '§'",
    "psql -c '§'",
    "curl '§'",
    "tool '§'",
    "cat '§'",
    "x='§'",
    "pkill '§'",
    "npm i '§'",
  );
  const unit = fc.array(fragment, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(""));
  const property = fc.property(frame, unit, fc.constantFrom(2000, 60_000), (around, part, size) => {
    const command = around.replace("§", () => part.repeat(size / part.length));
    expect(bounded(() => asRecorded(command))).toBeDefined();
  });
  await fc.assert(property, { ...seeded, numRuns: 250, endOnFailure: true });
});
