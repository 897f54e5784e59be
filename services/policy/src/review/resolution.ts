import {
  AgentPaused,
  AgentResumed,
  type DataOf,
  pauseIdOf,
  ResolutionApplied,
  ReviewResolved,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  evolve,
  type NewEvent,
  type ReadonlyState,
  type Rule,
} from "@unitares/event-log";
import { stopOf } from "@unitares/service";
import { resume } from "../standing/resume.ts";
import { isPaused, standings } from "../standing/standing.ts";
import { limitsAfter } from "./conditions.ts";

type Resolution = DataOf<typeof ReviewResolved>;

const pauseIds = defineTable<string>("review-pause-ids");

export const resolutionRules: readonly Rule[] = [
  decide(ReviewResolved, ({ key: agent, data: resolution }, state) => {
    const { resumed, detail } = attemptResume(state, agent, resolution);
    const applied = answer(ResolutionApplied, {
      review: resolution.review,
      resumed: resumed !== undefined,
      paused: stopOf(state, agent) !== undefined || (!resumed && isPaused(state, agent)),
      detail,
      limits: limitsAfter(state, agent, resolution),
    });
    return resumed ? [resumed, applied] : [applied];
  }),

  evolve(AgentPaused, (event, state) => state.set(pauseIds, event.key, pauseIdOf(event))),
  evolve(AgentResumed, ({ key }, state) => state.delete(pauseIds, key)),
];

function attemptResume(
  state: ReadonlyState,
  agent: string,
  { review, by, reviewer, pause: reviewed, rootCause, conditions }: Resolution,
): { resumed?: NewEvent | undefined; detail: string } {
  const stop = stopOf(state, agent);
  if (stop) return { detail: `${stop.reason} No review lifts that.` };
  const pause = state.get(standings, agent)?.pause;
  if (!pause) return { detail: "The agent was not paused." };
  if (pause.needs === "operator")
    return {
      detail: 'No review lifts an operator\'s pause. That takes agent with action "resume".',
    };
  if (reviewed !== state.get(pauseIds, agent))
    return { detail: "The agent was paused after this review opened. That pause needs its own." };
  const authority = by === "operator" ? { by, operator: reviewer } : { by: "peer" as const };
  const reason = `Review ${review}: ${rootCause}`;
  const resumed = resume(state, agent, { ...authority, reason, conditions });
  return { resumed, detail: resumed ? "The agent is resumed, on probation." : "It stays paused." };
}
