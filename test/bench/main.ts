import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { printTable } from "../../libs/cli/src/output.ts";
import { suites } from "./suites/index.ts";

const { values: options, positionals: named } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== "--"),
  allowPositionals: true,
  options: {
    all: { type: "boolean" },
    quick: { type: "boolean", default: false },
    seconds: { type: "string" },
    help: { type: "boolean" },
  },
});

const unknown = named.filter((name) => !suites.some((suite) => suite.name === name));
if (options.help || unknown.length > 0) {
  console.log("Usage: pnpm bench [suite...] [--all] [--seconds N] [--quick]\n");
  printTable(
    ["SUITE", "BY DEFAULT", "MEASURES"],
    suites.map(({ name, long, about }) => [name, long ? "no" : "yes", about]),
  );
  process.exit(unknown.length > 0 ? 1 : 0);
}

process.env.UNITARES_LOG_LEVEL ??= "error";
const scale = {
  quick: options.quick,
  seconds: Number(options.seconds ?? (options.quick ? 1 : 10)),
};
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);

for (const suite of suites) {
  if (named.length > 0 ? !named.includes(suite.name) : suite.long && !options.all) continue;
  console.log(`\n${suite.name}: ${suite.about}`);
  const findings = await suite.run(scale);
  printTable(
    ["WHAT", "MEASURED", "BASELINE", "TARGET", "MET"],
    findings.map(({ what, measured, baseline, target, met }) => [
      what,
      measured,
      baseline,
      target,
      met === undefined ? "" : met ? "yes" : "NO",
    ]),
  );
}
