import { agentEstimate } from "@unitares/contracts";
import { defineService, fromMemory } from "@unitares/service";

import { estimateOf } from "./describe-estimate.ts";
import { estimationRules } from "./rules.ts";

export { estimateOf } from "./describe-estimate.ts";
export { MODEL_VERSION } from "./estimate.ts";

export const stateEstimationService = defineService({
  name: "state-estimation",
  stateVersion: 1,
  rules: estimationRules,
  answers: [fromMemory(agentEstimate, ({ agent }, state) => estimateOf(state, agent))],
});
