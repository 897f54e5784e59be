import type { Finding } from "./checker/history.ts";
import type { Played } from "./round.ts";

const SHOWN_VIOLATIONS = 10;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
export const counted = (count: number) => count.toLocaleString("en");

/** Why the run fails, if it does. Times to resume depend on the machine, and fail nothing. */
export function failures(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ invariant, examined, unit, violations }) => {
    const reasons = examined > 0 ? violations : [...violations, `There were no ${unit} to check`];
    return reasons.slice(0, SHOWN_VIOLATIONS).map((reason) => `${invariant}: ${reason}`);
  });
}

export function describeRound({ faults, resumeMs }: Played): string {
  const named = faults.map(({ kind, detail }) => `${kind} (${detail})`);
  return `resumed in ${seconds(resumeMs)}: ${named.join("; ")}`;
}

export function faultTable(played: readonly Played[]): string {
  const timed = played.flatMap(({ faults, resumeMs }) =>
    faults.map((fault) => ({ ...fault, resumeMs })),
  );
  const kinds = [...Map.groupBy(timed, ({ kind }) => kind)];
  const rows = kinds
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([kind, faults]) => {
      const times = faults.map(({ resumeMs }) => resumeMs).sort((one, other) => one - other);
      const [median = 0, longest = 0] = [times[times.length >> 1], times.at(-1)];
      const target = faults[0]?.targetSeconds;
      const met = target && times.filter((ms) => ms <= 1000 * target).length;
      const against = target ? `${met} of ${times.length} within ${target} s` : "";
      return [kind, `${times.length}`, seconds(median), seconds(longest), against];
    });
  return markdownTable(["Fault", "Injected", "Median to resume", "Longest", "Target"], rows);
}

export function invariantTable(findings: readonly Finding[]): string {
  const rows = findings.map(({ invariant, examined, unit, violations }) => [
    invariant,
    `${counted(examined)} ${unit}`,
    counted(violations.length),
  ]);
  return markdownTable(["Invariant", "Checked", "Violations"], rows);
}

function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}
