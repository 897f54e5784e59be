import { switchesOffSafeguards } from "../features/conditions.ts";

const HIGHEST_RISK_TARGET = 0.9;
const LONGEST_MONITORING_HOURS = 720;

/** What policy can check in one condition. A condition with none of these is advice. */
export interface ConditionTerms {
  readonly complexity?: number | undefined;
  readonly risk?: number | undefined;
  readonly hours?: number | undefined;
}

const NUMBER = String.raw`(-?(?:\d+(?:[.,]\d+)?|\.\d+))`;
const FILLER =
  "score|threshold|target|limit|level|cap|ceiling|max(?:imum)?|must|should|will|stays?|remains?|be|is|kept|capped|limited|down|of|to|at|or|most|below|under|less|no|not|more|higher|than|exceed";
/** In "complexity to 3 files" the number counts something else. */
const NOT_A_COUNT = String.raw`(?![\d.,]?\d|(?<![.,]\d+)\s+(?!and\b|or\b|for\b|until\b|percent\b)[a-z])`;
const limitOn = (subject: string) =>
  new RegExp(
    String.raw`\b${subject}(?:[\s_:=<≤]+(?:${FILLER})\b){0,6}[\s:=<≤]+(?:from [\d.,%]+ to )?${NUMBER}${NOT_A_COUNT}(\s*(?:%|percent))?`,
    "i",
  );
const COMPLEXITY = limitOn("complexity");
const RISK = limitOn("risk");
const MONITOR = new RegExp(
  String.raw`\bmonitor\w*\b[^.;\d]{0,40}${NUMBER}[\s-]*(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|weeks?)\b`,
  "i",
);
const HOURS_IN: Readonly<Record<string, number>> = { m: 1 / 60, h: 1, d: 24, w: 168 };
const HEDGE = /^\W*(maybe|perhaps|try|consider)\b/i;

export function termsOf(condition: string): ConditionTerms {
  const number = (digits: string) => Number(digits.replace(",", "."));
  const limit = (pattern: RegExp) => {
    const [, digits, percent] = pattern.exec(condition) ?? [];
    return digits === undefined ? undefined : number(digits) / (percent ? 100 : 1);
  };
  const [, length, unit = "h"] = MONITOR.exec(condition) ?? [];
  const hoursEach = HOURS_IN[unit.charAt(0).toLowerCase()] ?? 1;
  const hours = length === undefined ? undefined : number(length) * hoursEach;
  return { complexity: limit(COMPLEXITY), risk: limit(RISK), hours };
}

export function isEnforced(condition: string): boolean {
  return Object.values(termsOf(condition)).some((term) => term !== undefined);
}

/** Why a condition cannot be part of a resolution, if it cannot. */
export function conditionFault(condition: string): string | undefined {
  const fault = faultIn(condition);
  return fault && `The condition "${condition}" ${fault}.`;
}

function faultIn(condition: string): string | undefined {
  if (switchesOffSafeguards(condition)) return "would switch off a safeguard";
  const hedge = HEDGE.exec(condition)?.[1];
  if (hedge) return `opens with "${hedge}": say what will be done`;
  const { complexity = 1, risk = HIGHEST_RISK_TARGET, hours = 1 } = termsOf(condition);
  if (complexity <= 0 || complexity > 1) return "needs a complexity above 0 and at most 1";
  if (risk <= 0 || risk > HIGHEST_RISK_TARGET)
    return `needs a risk above 0 and at most ${HIGHEST_RISK_TARGET}`;
  if (hours <= 0 || hours > LONGEST_MONITORING_HOURS)
    return `needs a time above 0 and at most ${LONGEST_MONITORING_HOURS} hours`;
  return undefined;
}
