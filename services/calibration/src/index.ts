import { agentCalibration, fleetCalibration } from "@unitares/contracts";
import { defineService, fromMemory, fromProjection } from "@unitares/service";
import { curveOf } from "./curve.ts";
import { agentBins, fleetCurve } from "./fleet-curve.ts";
import { calibrationRules, forecasters } from "./rules.ts";
import { spanRules } from "./spans/rules.ts";

export const calibrationService = defineService({
  name: "calibration",
  stateVersion: 1,
  rules: [...calibrationRules, ...spanRules],
  projections: [agentBins],
  answers: [
    fromProjection(fleetCalibration, agentBins, fleetCurve),
    fromMemory(agentCalibration, ({ agent }, state) => {
      const forecaster = state.get(forecasters, agent);
      return forecaster ? curveOf(forecaster.bins) : null;
    }),
  ],
});
