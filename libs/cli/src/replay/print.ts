import type { ExplainedEvent, Explanation, PastState, PolicyTrial } from "@unitares/contracts";
import type { ReplayReport } from "@unitares/replay";
import { printable, printTable } from "../output.ts";

const SHOWN_FINDINGS = 20;

const say = (text = "") => console.log(printable(text));
const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function printReplay(report: ReplayReport): void {
  const { confirmed, decisions, contradicted, findings, notRecomputed, undecided } = report;
  printTable(["Decision", "Confirmed"], Object.entries(report.confirmedByType));
  say();
  for (const { id, kind, service, type, message } of findings.slice(0, SHOWN_FINDINGS)) {
    const what = kind === "missing" ? `${service} did not answer this ${type}` : `${kind} ${type}`;
    say(`${id}  ${what}. ${message}`);
  }
  if (contradicted > SHOWN_FINDINGS) say(`And ${contradicted - SHOWN_FINDINGS} more.`);
  for (const each of notRecomputed) {
    const what = `${counted(each.count, "decision")} of ${each.service}, from ${each.first}`;
    say(`Not recomputed: ${what}. ${whyNot(each)}`);
  }
  if (undecided > 0) say(`The bundle ends before the answer to ${counted(undecided, "input")}.`);
  const share = `${confirmed.toLocaleString("en")} of ${counted(decisions, "recorded decision")}`;
  const conclusions = {
    confirmed: `Confirmed: ${share} follow from the recorded inputs.`,
    incomplete: `Incomplete: ${share} are confirmed, and the others were not recomputed.`,
    contradicted: `Contradicted: the rules disagree with the log in ${counted(contradicted, "place")}.`,
  };
  say(conclusions[report.outcome]);
  say('Replay does not show that the bundle is the real log. "unitares audit verify" does.');
}

function whyNot({ reason, version, releases }: ReplayReport["notRecomputed"][number]): string {
  if (reason === "outside_bundle") return "They rest on events that this bundle leaves out.";
  const cause =
    reason === "newer_format"
      ? "They follow events of a later release."
      : `Version ${version} of its rules made them.`;
  return releases.length > 0
    ? `${cause} Replay them with unitares ${releases.join(" or ")}.`
    : `${cause} The bundle names no release that could have.`;
}

export function printTrial({ totals, flips, skipped, limits }: PolicyTrial): void {
  const share = (part: number, whole: number) =>
    whole ? `${((100 * part) / whole).toFixed(1)}%` : "";
  printTable(
    ["Kind", "Tried", "Flipped", "Share"],
    Object.entries(totals).map(([kind, { tried, flipped }]) => {
      return [kind, tried, flipped, share(flipped, tried)];
    }),
  );
  if (flips.length > 0) {
    say();
    printTable(
      ["Kind", "Zone", "Was", "Would be", "Reason", "Count"],
      flips.map(({ kind, zone, from, to, reason, count }) => [kind, zone, from, to, reason, count]),
    );
    say();
    printTable(
      ["Example", "Flip", "Agent", "Detail"],
      flips.flatMap(({ from, to, examples }) =>
        examples.map(({ id, agent, detail }) => [
          id,
          `${from} to ${to}`,
          agent.slice(0, 8),
          detail,
        ]),
      ),
    );
  }
  say();
  if (skipped > 0) {
    const why = "other rules made them, or they rest on events that this bundle leaves out";
    say(`Not tried: ${counted(skipped, "decision")}; ${why}.`);
  }
  say("What this cannot know:");
  for (const limit of limits) say(`- ${limit}`);
}

export function printExplanation({ chain, context }: Explanation): void {
  const printEvent = ({ id, at, writer, type, cause, by, summary }: ExplainedEvent) => {
    const notes = [cause && `from ${cause}`, by?.operator && `by ${by.operator}`];
    say(`  ${[id, at, `${writer}: ${type}`, ...notes].filter(Boolean).join("  ")}`);
    say(`      ${summary}`);
  };
  say(`About ${chain.at(-1)?.key}`);
  if (!context) say("Earlier events are left out: the database cannot be reached.");
  else if (context.length > 0) say("Before");
  for (const event of context ?? []) printEvent(event);
  say("The chain");
  for (const event of chain) printEvent(event);
}

export function printPastState({ profile, standing, estimate }: PastState, at: string): void {
  const verdict = standing?.lastVerdict;
  const active = profile.archived ? "archived" : "active";
  const checkedIn = standing?.lastCheckInAt && new Date(standing.lastCheckInAt).toISOString();
  const bySignal = Map.groupBy(estimate?.evidence ?? [], ({ signal }) => signal);
  const evidence = [...bySignal].map(([signal, [strongest]]) => `${signal} ${strongest?.level}`);
  const rows: [string, string | number | undefined][] = [
    ["Name", profile.name],
    ["At", at],
    ["Zone", profile.zone],
    ["Status", standing?.paused ? `paused: ${standing.reason}` : active],
    ["Check-ins", `${standing?.checkIns ?? 0}${checkedIn ? `, the last at ${checkedIn}` : ""}`],
    ["Last verdict", verdict && [verdict.subAction, verdict.reason].filter(Boolean).join(": ")],
    ["E, I, S, V", verdict && [verdict.E, verdict.I, verdict.S, verdict.V].join(", ")],
    ["Risk", verdict && `${verdict.risk}, ${verdict.basin} basin`],
    ["Evidence", evidence.join(", ") || undefined],
    ["Strikes", standing?.strikes],
    ["Probation", standing?.probation ? `${standing.probation} successes to go` : undefined],
  ];
  printTable(
    ["Agent", profile.id],
    rows.filter(([, value]) => value !== undefined),
  );
}
