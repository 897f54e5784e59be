import { agentStanding, recoveryOptions } from "@unitares/contracts";
import { type Answer, fromMemory } from "@unitares/service";
import { recoveryOptionsOf } from "./recovery.ts";
import { standingOf, standings } from "./standing.ts";

export const standingAnswers: readonly Answer[] = [
  fromMemory(agentStanding, ({ agent }, state) => standingOf(state, agent)),
  fromMemory(recoveryOptions, ({ agent }, state) => {
    const standing = state.get(standings, agent);
    return standing ? recoveryOptionsOf(standing) : null;
  }),
];
