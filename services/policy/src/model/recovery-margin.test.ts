import { expect, test } from "vitest";
import { recoveryMargin } from "./recovery-margin.ts";

test.for([
  { risk: 0, voidActive: false, level: "comfortable", nearestEdge: "risk_score" },
  { risk: 0.5, voidActive: false, level: "tight", nearestEdge: "risk_score" },
  { risk: 0.65, voidActive: false, level: "tight", nearestEdge: "risk_score" },
  { risk: 0.66, voidActive: false, level: "critical", nearestEdge: "risk_score" },
  { risk: null, voidActive: false, level: "unknown", nearestEdge: "no_risk_authority" },
  { risk: null, voidActive: true, level: "critical", nearestEdge: "void_active" },
])("risk $risk, void $voidActive: $level", ({ risk, voidActive, ...expected }) => {
  expect(recoveryMargin(risk, voidActive)).toMatchObject(expected);
});
