// Prints the table in docs/state-model.md: node test/verdicts/measure-identity.ts [runs.jsonl.gz...]
import { checkInOf, readRuns } from "@unitares/cli/evaluate";
import { identityTrials, LIFE_LENGTH, type Life, syntheticTrials } from "./identity-trials.ts";

const bySource: Life[][] = [];
for (const file of process.argv.slice(2)) {
  const runs = (await Array.fromAsync(readRuns(file))).filter(
    ({ steps }) => steps.length >= LIFE_LENGTH,
  );
  if (runs.length > 1) bySource.push(runs.map(({ steps }) => steps.map(checkInOf)));
}

const pick = (lives: readonly Life[] | undefined, at: number) => lives?.[at % lives.length] ?? [];
const trials = { synthetic: syntheticTrials(500) };
const [lives, otherKind] = bySource;
const real = lives && {
  "another run of the same file": identityTrials(lives, (at) => pick(lives, at + 1)),
  ...(otherKind && {
    "a run of the second file": identityTrials(lives, (at) => pick(otherKind, at)),
  }),
};
console.log(JSON.stringify({ ...trials, ...real }, null, 2));
