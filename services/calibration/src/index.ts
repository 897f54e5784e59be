import { agentCalibration } from "@unitares/contracts";
import { defineService, fromMemory } from "@unitares/service";
import { curveOf } from "./curve.ts";
import { calibrationRules, forecasters } from "./rules.ts";

export const calibrationService = defineService({
  name: "calibration",
  stateVersion: 1,
  rules: calibrationRules,
  answers: [
    fromMemory(agentCalibration, ({ agent }, state) => {
      const forecaster = state.get(forecasters, agent);
      return forecaster ? curveOf(forecaster.bins) : null;
    }),
  ],
});
