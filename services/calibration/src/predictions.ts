import { grades, type Outcome, outcomeTypes } from "@unitares/contracts";

/** Predictions expire by count and never by age, so a slow agent is judged like a fast one. */
export const OPEN_PREDICTIONS = 128;

export type Settlement = Pick<Outcome, "type" | "bad" | "score" | "grade">;

export interface Prediction {
  readonly confidence: number | undefined;
  /** Its one outcome. */
  readonly settlement?: Settlement;
}

/** An agent's latest predictions, each packed into one integer, ending with number `latest`. */
export interface Predictions {
  readonly latest: number;
  readonly packed: readonly number[];
}

export const NO_PREDICTIONS: Predictions = { latest: 0, packed: [] };

/** The place of a check-in that was estimated and then refused. */
const NEVER_ISSUED = -1;
/** A fraction in thousandths, or one value more for "none". */
const FRACTIONS = 1002;
const NO_CONFIDENCE = FRACTIONS - 1;

export function issue(
  predictions: Predictions,
  number: number,
  confidence: number | undefined,
): Predictions {
  const skipped = Math.min(OPEN_PREDICTIONS, number - predictions.latest - 1);
  const gap = new Array<number>(skipped).fill(NEVER_ISSUED);
  const packed = predictions.packed.concat(gap, pack({ confidence }));
  return { latest: number, packed: packed.slice(-OPEN_PREDICTIONS) };
}

export function lookUp(
  { latest, packed }: Predictions,
  number: number,
): Prediction | "expired" | "missing" {
  if (number < 1 || number > latest) return "missing";
  const found = packed.at(number - latest - 1);
  if (found === undefined) return "expired";
  return found === NEVER_ISSUED ? "missing" : unpack(found);
}

/** The first settlement stands. */
export function settle(
  predictions: Predictions,
  number: number,
  settlement: Settlement,
): Predictions {
  const found = lookUp(predictions, number);
  if (typeof found === "string" || found.settlement) return predictions;
  const { latest, packed } = predictions;
  return { latest, packed: packed.with(number - latest - 1, pack({ ...found, settlement })) };
}

function pack({ confidence, settlement }: Prediction): number {
  const claim = confidence === undefined ? NO_CONFIDENCE : Math.round(confidence * 1000);
  if (!settlement) return claim;
  const { type, bad, score, grade } = settlement;
  const kind =
    1 + Number(bad) + 2 * (grades.indexOf(grade) + grades.length * outcomeTypes.indexOf(type));
  return claim + FRACTIONS * (Math.round(score * 1000) + FRACTIONS * kind);
}

function unpack(packed: number): Prediction {
  const claim = packed % FRACTIONS;
  const confidence = claim === NO_CONFIDENCE ? undefined : claim / 1000;
  const kind = Math.floor(packed / FRACTIONS ** 2) - 1;
  const grade = grades[(kind >> 1) % grades.length];
  const type = outcomeTypes[Math.floor((kind >> 1) / grades.length)];
  if (!grade || !type) return { confidence };
  const score = (Math.floor(packed / FRACTIONS) % FRACTIONS) / 1000;
  return { confidence, settlement: { type, bad: kind % 2 === 1, score, grade } };
}
