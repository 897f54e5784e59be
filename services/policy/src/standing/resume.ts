import { AgentResumed, type DataOf, resumers } from "@unitares/contracts";
import { emit, type NewEvent, type ReadonlyState } from "@unitares/event-log";
import { standings } from "./standing.ts";

export const PROBATION_SUCCESSES = 10;

type Grounds = Pick<DataOf<typeof AgentResumed>, "by" | "reason" | "operator" | "conditions">;

/**
 * The one way out of a pause, and it leads into probation. Undefined if the agent is not paused,
 * or if `by` has too little authority to lift its pause.
 */
export function resume(
  state: ReadonlyState,
  agent: string,
  grounds: Grounds,
): NewEvent | undefined {
  const pause = state.get(standings, agent)?.pause;
  if (!pause || resumers.indexOf(grounds.by) < resumers.indexOf(pause.needs)) return undefined;
  const probation = pause.earned ? PROBATION_SUCCESSES : 0;
  return emit(AgentResumed, { ...grounds, probation, evidence: pause.evidence }, agent);
}
