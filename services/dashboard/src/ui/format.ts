const whole = new Intl.NumberFormat("en");
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const logTime = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
});

export const count = (value: number) => whole.format(value);
export const fixed = (value: number | null | undefined) => value?.toFixed(2) ?? "–";
export const percent = (share: number) => `${Math.round(100 * share)}%`;
export const dateTime = (at: number | string) => moment.format(new Date(at));
export const stamp = (at: number | string) => logTime.format(new Date(at));
export const plural = (value: number, noun: string) =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** `wont_fix` and `WontFix` both read "Wont fix". */
export function words(name: string): string {
  const spaced = name
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, " ")
    .toLowerCase()
    .replace("check in", "check-in");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
  ["s", 1000],
] as const;

export function relative(at: number, now: number): string {
  const span = Math.abs(now - at);
  if (span < 10_000) return "just now";
  const [unit, size] = UNITS.find(([, ms]) => span >= ms) ?? UNITS[3];
  const amount = `${Math.floor(span / size)}${unit}`;
  return at < now ? `${amount} ago` : `in ${amount}`;
}

/** As a `datetime-local` field holds it. */
export function localTime(at: number | string): string {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return "";
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 19);
}

export function isoTime(local: string): string | undefined {
  const date = new Date(local);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

/** Shows the characters that could hide or reorder the text around them, such as U+202E. */
export function reveal(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}
