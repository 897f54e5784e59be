import { agentStanding, recoveryOptions, waysOut } from "@unitares/contracts";
import { type Answer, fromMemory, stopOf } from "@unitares/service";
import { recoveryOptionsOf } from "./recovery.ts";
import { standingOf, standings } from "./standing.ts";

export const standingAnswers: readonly Answer[] = [
  fromMemory(agentStanding, ({ agent }, state) => standingOf(state, agent)),
  fromMemory(recoveryOptions, ({ agent }, state) => {
    const standing = state.get(standings, agent);
    if (!standing) return null;
    const options = recoveryOptionsOf(standing);
    const stop = stopOf(state, agent);
    if (!stop) return options;
    const blockers = [
      { type: "operator_pause", message: `${stop.reason} ${waysOut.operator}` },
    ] as const;
    return { ...options, paused: true, quick: false, review: false, blockers };
  }),
];
