import {
  ActionDecided,
  AgentOnboarded,
  AgentPaused,
  AgentResumed,
  AgentUpdated,
  BudgetReserved,
  DiscoveryChanged,
  DiscoveryStored,
  type EventType,
  FRONT_DOOR,
  LeaseGranted,
  OutcomeRecorded,
  ReviewFailed,
  ReviewOpened,
  VerdictIssued,
} from "@unitares/contracts";
import { type Entry, idOf, repeats } from "./entries.ts";
import type { Finding, History, Write } from "./history.ts";

const by = <Data>(type: EventType<Data>, ...fields: (keyof Data & string)[]) =>
  [type.name, fields] as const;

/** The answers that change something, each with the fields that tell one from another. */
const EFFECTS = new Map<string, readonly string[]>([
  by(AgentOnboarded),
  by(AgentUpdated, "notes"),
  by(VerdictIssued, "checkIn", "subAction"),
  by(ActionDecided, "action", "decision"),
  by(BudgetReserved, "run", "used"),
  by(OutcomeRecorded, "id"),
  by(AgentPaused),
  by(AgentResumed, "reason"),
  by(DiscoveryStored, "summary"),
  by(DiscoveryChanged, "revision"),
  by(ReviewOpened, "review"),
  by(ReviewFailed, "review"),
  by(LeaseGranted, "id", "fence"),
]);

/** Leases take no idempotency key, so an attempt that its client gave up on may still be granted. */
const MAY_GO_UNTOLD = LeaseGranted.name;

function describe({ type, key, data }: Pick<Entry, keyof Write>): string {
  const fields = EFFECTS.get(type);
  if (!fields) throw new Error(`The checker does not know ${type}`);
  const values = fields.map((field) => JSON.stringify((data as Record<string, unknown>)[field]));
  return [type, key, ...values].join(" ");
}

/** Clients repeat each write under one key until it is answered, so the two sides must be equal. */
export function checkWrites({ writes }: History, log: readonly Entry[]): Finding {
  const told = Map.groupBy(writes, describe);
  const effects = log.filter(({ type, answers }) => answers && EFFECTS.has(type));
  const logged = Map.groupBy(effects, describe);
  const violations: string[] = [];
  for (const write of new Set([...told.keys(), ...logged.keys()])) {
    const times = told.get(write)?.length ?? 0;
    const entries = logged.get(write) ?? [];
    const allowed = entries[0]?.type === MAY_GO_UNTOLD ? 1 : times;
    const counts = `answered ${times} times, logged ${entries.length} times`;
    if (entries.length < times) violations.push(`Lost: ${write} was ${counts}`);
    else if (entries.length > allowed)
      violations.push(`Doubled: ${write} was ${counts} (${entries.map(idOf).join(", ")})`);
  }
  const invariant = "No answered write lost or doubled";
  return { invariant, examined: writes.length, unit: "writes", violations };
}

/** What the fence is for. A decision is never cut, so two commits for one cause are two decisions. */
export function checkDecisions(log: readonly Entry[]): Finding {
  const decided = Map.groupBy(
    log.filter(({ cause }) => cause),
    ({ writer, position, cause = [] }) =>
      `${writer} decided e-${position.partition}-${cause.join("-")}`,
  );
  const decidedAgain = [...decided].flatMap(([decision, entries]) => {
    const commits = new Set(entries.map(({ position }) => position.sequence));
    return commits.size > 1 ? `${decision} in commits ${[...commits].join(" and ")}` : [];
  });
  const requests = log.filter(({ writer, request }) => writer === FRONT_DOOR && request);
  const storedAgain = repeats(requests, ({ request = "" }) => request).map(
    ([request, entries]) => `Request ${request} was stored as ${entries.map(idOf).join(" and ")}`,
  );
  const answered = new Set(log.map(({ answers }) => answers));
  const unanswered = requests
    .filter(({ request }) => !answered.has(request))
    .map((entry) => `${entry.type} ${idOf(entry)} was never answered`);
  return {
    invariant: "Each cause decided exactly once",
    examined: decided.size,
    unit: "decisions",
    violations: [...decidedAgain, ...storedAgain, ...unanswered],
  };
}
