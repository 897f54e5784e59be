import { ownerQuery, replicaQuery } from "../kit/query.ts";

/** One point of a reliability diagram: outcomes whose confidence was in `from`..`to`. */
export interface ReliabilityBin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly confidence: number;
  readonly accuracy: number;
}

export interface CalibrationCurve {
  readonly status: "no_data" | "insufficient_data" | "calibrated" | "miscalibrated";
  readonly samples: number;
  readonly accuracy: number | null;
  readonly meanConfidence: number | null;
  readonly brierScore: number | null;
  /** Only bins that hold an outcome. */
  readonly bins: readonly ReliabilityBin[];
  readonly issues: readonly string[];
}

export const agentCalibration = ownerQuery<{ agent: string }, CalibrationCurve | null>(
  "calibration",
  "agent-calibration",
);

/** The whole fleet's curve, or that of the agents with a tag. No verdict reads it. */
export const fleetCalibration = replicaQuery<
  { tag?: string },
  CalibrationCurve & { readonly agents: number }
>("calibration", "fleet-calibration");
