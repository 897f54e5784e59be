import { type Declined, parseTime, TIME_FORMS } from "@unitares/contracts";
import { badArgument, refused } from "../../calls/refused.ts";

export function timeSpan(given: { since?: string; until?: string }) {
  const read = (field: "since" | "until", edge: "start" | "end") => {
    const text = given[field];
    const time = text ? parseTime(text, edge) : undefined;
    if (text && time === undefined) throw badArgument(field, TIME_FORMS);
    return time;
  };
  const [since, until] = [read("since", "start"), read("until", "end")];
  if (since !== undefined && until !== undefined && since > until) {
    throw badArgument("until", "must not be before since");
  }
  return { since, until };
}

/** Turns the audit service's no into a refusal. */
export function granted<Answer extends object>(answer: Answer | Declined): Answer {
  if (!("declined" in answer)) return answer;
  throw refused(answer.alarm ? "STATE_ERROR" : "PARAMETER_ERROR", answer.declined);
}
