const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?))?$/;
const DAY_MS = 86_400_000;

export const TIME_FORMS =
  "must be a date such as 2030-01-31, which is a day in UTC, or a time with its zone, such as 2030-01-31T09:00:00Z";

/** Milliseconds since 1970. A date stands for its first or its last. A time with no zone is nothing. */
export function parseTime(text: string, edge: "start" | "end" = "start"): number | undefined {
  const [, date, clock, zone = "Z"] = TIME.exec(text.trim().toUpperCase()) ?? [];
  const day = new Date(`${date}T00:00Z`);
  // `Date` would take 30 February for 2 March.
  if (!date || day.getUTCDate() !== Number(date.slice(8))) return undefined;
  if (!clock) return day.getTime() + (edge === "end" ? DAY_MS - 1 : 0);
  const offset = /^[+-]/.test(zone)
    ? `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || "00"}`
    : "Z";
  const time = Date.parse(`${date}T${clock.replace(",", ".")}${offset}`);
  return Number.isNaN(time) ? undefined : time;
}

export const isoTime = (ms: number) => new Date(ms).toISOString();
