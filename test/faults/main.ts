import { randomInt } from "node:crypto";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { z } from "zod";
import { Dice } from "./dice.ts";
import { longPlan } from "./plan.ts";
import { counted, describeRound, failures, faultTable, invariantTable } from "./report.ts";
import { runFaults } from "./run.ts";

const USAGE = `Usage: pnpm faults [--count N] [--seed N] [--pace N] [--only PATTERN]

  --count  how many faults to inject, at least (200)
  --seed   decides the faults, their order and what clients ask (random)
  --pace   2 makes clients call twice as often (1)
  --only   inject only the kinds of fault whose names match, such as "SIGSTOP|disk"`;

const text = { type: "string" } as const;
const { values } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== "--"),
  options: { count: text, seed: text, pace: text, only: text, help: { type: "boolean" } },
});
const given = z
  .object({
    count: z.coerce.number().int().positive().default(200),
    seed: z.coerce.number().int().nonnegative().default(randomInt(1_000_000)),
    pace: z.coerce.number().positive().default(1),
    only: z.string().default("."),
  })
  .safeParse(values);
if (values.help || !given.success) {
  console.error(given.success ? USAGE : `${z.prettifyError(given.error)}\n\n${USAGE}`);
  process.exit(given.success ? 0 : 1);
}

// The rig ends its processes on exit, which a signal would skip.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
process.env.UNITARES_LOG_LEVEL ??= "error";

const { count, seed, pace, only } = given.data;
const dice = new Dice(seed);
const rounds = longPlan(dice, count, new RegExp(only, "i"));
const total = rounds.flat().length;
const elapsed = () => performance.now() / 1000;
console.error(`Seed ${seed}: ${total} faults in ${rounds.length} rounds`);

const result = await runFaults({
  rounds,
  dice,
  pace,
  onRound: (played) =>
    console.error(`${elapsed().toFixed(0).padStart(5)} s  ${describeRound(played)}`),
});

console.log(`
${total} faults with seed ${seed} at pace ${pace}, in ${(elapsed() / 60).toFixed(1)} minutes.
nats-server ${result.natsVersion}, Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.
The log ended with ${counted(result.commits)} commits, and clients made ${counted(result.retries)} retries.
The fence refused ${counted(result.fenced)} appends.

${faultTable(result.played)}

${invariantTable(result.findings)}`);

const reasons = failures(result.findings);
for (const reason of reasons) console.error(reason);
process.exit(reasons.length > 0 ? 1 : 0);
