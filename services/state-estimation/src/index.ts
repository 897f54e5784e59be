import { agentEstimate } from "@unitares/contracts";
import { defineService, fromMemory } from "@unitares/service";
import { agentModels } from "./agent-model.ts";
import { describeEstimate } from "./describe-estimate.ts";
import { estimationRules } from "./rules.ts";

export { MODEL_VERSION } from "./estimate.ts";

export const stateEstimationService = defineService({
  name: "state-estimation",
  stateVersion: 1,
  rules: estimationRules,
  answers: [
    fromMemory(agentEstimate, ({ agent }, state) => {
      const found = state.get(agentModels, agent);
      return found ? describeEstimate(found) : null;
    }),
  ],
});
