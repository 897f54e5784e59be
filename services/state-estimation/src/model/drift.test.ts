import { expect, test } from "vitest";
import {
  type DriftInput,
  drivingDriftNorm,
  INITIAL_DRIFT_BASELINE,
  measureDrift,
} from "./drift.ts";

const steady: DriftInput = {
  checkIns: 6,
  taskType: "mixed",
  confidence: null,
  coherence: 0.5,
  divergence: 0,
  overconfidence: null,
  inconsistency: 0,
  previousStepLength: 0,
  reported: null,
};
const drift = (change: Partial<DriftInput>) =>
  measureDrift(INITIAL_DRIFT_BASELINE, { ...steady, ...change });

test("an omitted confidence is no drift, and a confidence of zero is", () => {
  expect(drift({}).calibration).toBe(0);
  expect(drift({ confidence: 0 }).calibration).toBeCloseTo(0.6);
});

test("open-ended work is forgiven part of its drift", () => {
  expect(drift({ taskType: "exploration", overconfidence: 1, divergence: 1 })).toMatchObject({
    calibration: 0.3,
    complexity: 0.5,
  });
});

test("an agent's own estimate counts for 30%, by its size, up to 1", () => {
  expect(drift({ reported: [-1, 0.5, 7] })).toEqual({
    calibration: 0.3,
    complexity: 0,
    coherence: 0.15,
    stability: 0.3,
  });
});

test("only complex work has a floor under the drift that drives the ODE", () => {
  expect(drivingDriftNorm(drift({}), 0.3)).toBe(0);
  expect(drivingDriftNorm(drift({}), 0.4)).toBeCloseTo(0.01, 9);
});
