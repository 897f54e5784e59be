import { VerdictIssued } from "@unitares/contracts";
import type { Finding, History } from "./history.ts";

export interface Outage {
  readonly from: number;
  readonly until: number;
}

export function checkVerdictsWithoutDatabase(
  history: History,
  outages: readonly Outage[],
): Finding {
  const verdicts = history.passages.filter(({ what }) => what === VerdictIssued.name);
  const counts = outages.map(
    ({ from, until }) =>
      verdicts.filter(({ sentAt, answeredAt }) => sentAt >= from && answeredAt <= until).length,
  );
  return {
    invariant: "Verdicts flow while PostgreSQL is down",
    examined: counts.reduce((sum, count) => sum + count, 0),
    unit: "verdicts",
    violations: counts.flatMap((count, at) => (count > 0 ? [] : `None came in outage ${at + 1}`)),
  };
}
