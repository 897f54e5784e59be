import type { Envelope } from "@unitares/contracts";
import type { SealedEvent } from "@unitares/event-log";

const ROUNDING_ERROR = 1e-12;
const SHOWN_FIELDS = 4;
const SHOWN_LENGTH = 80;

/** How a recorded decision differs from the rules', in words. Nothing if it does not. */
export function difference(
  expected: readonly SealedEvent[],
  recorded: readonly string[],
): string | undefined {
  const isSameText = (line: string, place: number) => line === expected[place]?.line;
  if (expected.length === recorded.length && recorded.every(isSameText)) return undefined;

  const due = expected.map(({ line }) => withoutTrace(line));
  const found = recorded.map(withoutTrace);
  if (typesOf(due) !== typesOf(found)) {
    return `The log has ${typesOf(found)}, where the rules give ${typesOf(due)}.`;
  }
  const fields = found.flatMap((event, place) => [...fieldsThatDiffer(event, due[place], "")]);
  if (fields.length === 0) return undefined;
  const more = fields.length > SHOWN_FIELDS ? `; and ${fields.length - SHOWN_FIELDS} more` : "";
  return `${fields.slice(0, SHOWN_FIELDS).join("; ")}${more}.`;
}

/** A span's id is random, and decides nothing. */
function withoutTrace(line: string): Envelope {
  return { ...(JSON.parse(line) as Envelope), trace: undefined };
}

function typesOf(events: readonly Envelope[]): string {
  return events.map(({ type }) => type).join(" and ") || "nothing";
}

function* fieldsThatDiffer(found: unknown, due: unknown, path: string): Generator<string> {
  if (isNested(found) && isNested(due) && Array.isArray(found) === Array.isArray(due)) {
    for (const key of new Set([...Object.keys(found), ...Object.keys(due)])) {
      yield* fieldsThatDiffer(found[key], due[key], path ? `${path}.${key}` : key);
    }
  } else if (found !== due && !isRoundingError(found, due)) {
    yield `${path} is ${shown(found)}, where the rules give ${shown(due)}`;
  }
}

/**
 * JavaScript leaves the last bits of `exp` and `pow` to the platform, and an auditor's is not the
 * server's. Such errors cannot add up, since each decision starts from the recorded one before it.
 */
function isRoundingError(found: unknown, due: unknown): boolean {
  if (typeof found !== "number" || typeof due !== "number") return false;
  return Math.abs(found - due) <= ROUNDING_ERROR;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}
