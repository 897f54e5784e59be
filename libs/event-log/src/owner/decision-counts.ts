import { meter } from "@unitares/telemetry";
import type { SealedEvent } from "../log/commit.ts";

/** Plain numbers by kind and result, because every check-in passes through here. */
const counts = new Map<string, Map<string, number>>();

meter
  .createObservableCounter("unitares_decisions", {
    description: "Decided events that this replica has made durable, by type and by result",
  })
  .addCallback((counter) => {
    for (const [kind, results] of counts) {
      for (const [result, count] of results) counter.observe(count, { kind, result });
    }
  });

/** Takes the events of an acknowledged commit. Recovery commits nothing, so it counts nothing. */
export function countDecisions(events: readonly SealedEvent[]): void {
  for (const { decided } of events) {
    if (!decided) continue;
    const results = counts.get(decided.kind) ?? new Map<string, number>();
    counts.set(decided.kind, results.set(decided.result, (results.get(decided.result) ?? 0) + 1));
  }
}
