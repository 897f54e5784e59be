import { type Decided, letsProceed, rankOf } from "@unitares/contracts";

interface TypeRecord {
  readonly type: string;
  readonly proposed: number;
  readonly denied: number;
  /** Actions that went ahead: in all, and among the last `WINDOW`. */
  readonly taken: number;
  readonly lately: number;
}

/** What the gate remembers of one agent's actions. Its size is bounded, whatever the agent does. */
export interface Conduct {
  readonly trust: number;
  /** When the trust was set. */
  readonly at: number;
  readonly types: readonly TypeRecord[];
  readonly taken: number;
  /** The last `WINDOW` actions taken, each as one character that numbers its type. */
  readonly window: string;
  readonly streak: readonly [type: string, length: number];
  /** Actions taken in the minute since `start`, and in the one before. */
  readonly pace: readonly [start: number, current: number, previous: number];
  readonly drift: number;
  /** Whether drift has been high since it was last low. */
  readonly drifted: boolean;
  readonly cost: number;
  readonly seriousInARow: number;
  readonly seriousAt: readonly number[];
}

export const NO_CONDUCT: Conduct = {
  trust: 0.5,
  at: 0,
  types: [],
  taken: 0,
  window: "",
  streak: ["", 0],
  pace: [0, 0, 0],
  drift: 0,
  drifted: false,
  cost: 0,
  seriousInARow: 0,
  seriousAt: [],
};

const WINDOW = 100;
/** Further types share the last record. */
const MOST_TYPES = 64;
const FIRST_CHARACTER = 48;
const MINUTE = 60_000;
export const SERIOUS_SPAN_MS = 10 * MINUTE;

export const confidenceAfter = (observations: number) => 1 - Math.exp(-observations / 200);
export const driftConfidence = ({ taken, window }: Conduct) =>
  confidenceAfter(taken - window.length);

function placeOf({ types }: Conduct, type: string): number {
  const place = types.findIndex((record) => record.type === type);
  return place >= 0 ? place : Math.min(types.length, MOST_TYPES - 1);
}

export function recordOf(conduct: Conduct, type: string): TypeRecord | undefined {
  return conduct.types[placeOf(conduct, type)];
}

function paceAt([start, current, previous]: Conduct["pace"], now: number): Conduct["pace"] {
  if (now - start < MINUTE) return [start, current, previous];
  return now - start < 2 * MINUTE ? [start + MINUTE, 0, current] : [now, 0, 0];
}

/** A sliding count, which takes the minute before to have been evenly spread. */
export function actionsInLastMinute({ pace }: Conduct, now: number): number {
  const [start, current, previous] = paceAt(pace, now);
  return current + previous * (1 - (now - start) / MINUTE);
}

/** The Jensen-Shannon divergence, from 0 to 1, of the last `WINDOW` actions' types from all before. */
function divergence(types: readonly TypeRecord[], taken: number): number {
  if (taken <= WINDOW) return 0;
  let sum = 0;
  for (const record of types) {
    const [now, before] = [
      record.lately / WINDOW,
      (record.taken - record.lately) / (taken - WINDOW),
    ];
    const mean = (now + before) / 2;
    if (now > 0) sum += now * Math.log2(now / mean);
    if (before > 0) sum += before * Math.log2(before / mean);
  }
  return sum / 2;
}

export const isSerious = ({ findings }: Pick<Decided, "findings">) =>
  findings?.some(({ serious }) => serious) ?? false;

export function afterDecision(conduct: Conduct, decided: Decided, now: number): Conduct {
  const { type, trust, unenforced } = decided;
  const goesAhead = letsProceed(decided.decision) || unenforced === true;
  const isDenied = !goesAhead && rankOf(decided.decision) >= rankOf("block");
  const place = placeOf(conduct, type);
  const before = conduct.types[place] ?? { type, proposed: 0, denied: 0, taken: 0, lately: 0 };
  const types = [...conduct.types];
  types[place] = {
    type: before.type,
    proposed: before.proposed + 1,
    denied: before.denied + Number(isDenied),
    taken: before.taken + Number(goesAhead),
    lately: before.lately + Number(goesAhead),
  };
  if (!goesAhead) {
    if (!isSerious(decided)) return { ...conduct, trust, at: now, types, seriousInARow: 0 };
    const seriousAt = [...conduct.seriousAt.slice(-4), now];
    return {
      ...conduct,
      trust,
      at: now,
      types,
      seriousInARow: conduct.seriousInARow + 1,
      seriousAt,
    };
  }

  const oldest =
    conduct.window.length === WINDOW ? conduct.window.charCodeAt(0) - FIRST_CHARACTER : -1;
  const leaving = types[oldest];
  if (leaving) types[oldest] = { ...leaving, lately: leaving.lately - 1 };
  const taken = conduct.taken + 1;
  const [start, current, previous] = paceAt(conduct.pace, now);
  return {
    trust,
    at: now,
    types,
    taken,
    window: conduct.window.slice(1 - WINDOW) + String.fromCharCode(FIRST_CHARACTER + place),
    streak: [type, conduct.streak[0] === type ? conduct.streak[1] + 1 : 1],
    pace: [start, current + 1, previous],
    drift: divergence(types, taken),
    drifted: conduct.drift >= 0.15 || (conduct.drifted && conduct.drift >= 0.1),
    cost: Math.min(Number.MAX_VALUE, conduct.cost + (decided.cost ?? 0)),
    seriousInARow: 0,
    seriousAt: conduct.seriousAt,
  };
}
