import { AgentArchived } from "@unitares/contracts";
import type { State } from "@unitares/event-log";
import { expect, test } from "vitest";
import { codesOf, SimulatedGate } from "./simulated-gate.ts";
import { READ, SECRET_READ } from "./support.ts";

function tablesThatName(gate: SimulatedGate, agent: string): string[] {
  using capture = (gate.stateOf("policy") as State).capture();
  const naming = capture.tables
    .entries()
    .filter(([, rows]) => JSON.stringify([...rows]).includes(agent));
  return naming.map(([name]) => name).toArray();
}

test("an archived agent leaves the gate's memory, and what it did still counts if it returns", () => {
  const gate = new SimulatedGate({ actions: { read_file: { min_interval_seconds: 86_400 } } });
  gate.rule(gate.propose(SECRET_READ), false);
  const { approval } = gate.propose({ ...SECRET_READ, target_resource: "a.pem" });
  expect(approval?.status).toBe("pending");
  gate.propose(READ);
  expect(tablesThatName(gate, "worker")).toContain("approvals");

  gate.submit(AgentArchived, "worker", { reason: "idle" });
  gate.advance(11 * 60_000);
  expect(tablesThatName(gate, "worker")).toEqual([]);
  expect(codesOf(gate.propose(READ))).toEqual(["GOV_VETO_temporal_compliance"]);
});
