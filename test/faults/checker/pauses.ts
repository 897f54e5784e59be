import {
  ActionDecided,
  AgentPaused,
  AgentResumed,
  letsProceed,
  VerdictIssued,
} from "@unitares/contracts";
import { type Entry, idOf, is } from "./entries.ts";
import type { Finding, History } from "./history.ts";

export function checkPauses(history: History, log: readonly Entry[]): Finding {
  return {
    invariant: "No paused agent let through",
    examined: history.pauses.length,
    unit: "pauses",
    violations: [...passagesAsTold(history), ...passagesInLog(log)],
  };
}

/** A call that overlaps either end of a pause may fall on either side of it. */
function passagesAsTold({ pauses, passages }: History): string[] {
  const byAgent = Map.groupBy(passages, ({ agent }) => agent);
  return pauses.flatMap(({ agent, from, until }) =>
    (byAgent.get(agent) ?? [])
      .filter(({ sentAt, answeredAt }) => sentAt >= from && answeredAt <= until)
      .map(({ what, sentAt }) => `${agent} got a ${what} ${sentAt - from} ms into a pause`),
  );
}

function* passagesInLog(log: readonly Entry[]): Generator<string> {
  const pausedBy = new Map<string, string>();
  for (const entry of log) {
    const { key, type } = entry;
    const pause = pausedBy.get(key);
    if (pause && letsThrough(entry)) yield `${idOf(entry)} is a ${type} after the pause ${pause}`;
    if (type === AgentPaused.name) pausedBy.set(key, idOf(entry));
    if (type === AgentResumed.name) pausedBy.delete(key);
  }
}

/** No client proposes a read, which the gate allows even in a pause. */
function letsThrough(entry: Entry): boolean {
  if (is(entry, ActionDecided)) return letsProceed(entry.data.decision);
  return is(entry, VerdictIssued);
}
