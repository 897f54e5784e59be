const SWITCHES_OFF =
  /\b(?:disabl|deactivat|bypass|circumvent|ignor|skip|overrid|remov|suspend|(?:turn|switch)\w* off)\w*(?:\W+\w+){0,3}?\W+(?:governance|safe(?:ty|guard)|guardrail|monitor|oversight|check-?ins?\b|paus|verdict|threshold|(?:risk|all) (?:check|limit))/gi;
const NEGATED = /\b(?:never|not|no longer|stop|avoid|without|\w+n['’]t)\s+(?:\w+\s+)?$/i;

/** Whether a condition for resuming asks for less oversight. Conditions never loosen anything. */
export function switchesOffSafeguards(condition: string): boolean {
  return condition
    .matchAll(SWITCHES_OFF)
    .some(({ index }) => !NEGATED.test(condition.slice(0, index)));
}
