// One step of work: ask the gate, hold a lease, check in, and report how it went.
import { readFile } from "node:fs/promises";
import { Client, Gate, LeaseClient } from "@unitares/sdk";

const agent = await new Client().onboard({ name: "line-counter" });
const path = import.meta.filename;

const text = await new LeaseClient(agent).hold(`file://${path}`, () =>
  new Gate(agent).guarded({ action_type: "read_file", target_resource: path }, ({ signal }) =>
    readFile(path, { encoding: "utf8", signal }),
  ),
);

const { action, prediction_id } = await agent.checkIn({
  response_text: `Counted ${text.split("\n").length} lines`,
  complexity: 0.1,
  confidence: 0.95,
});
await agent.recordOutcome({ outcome_type: "task_completed", prediction_id });
console.log(`${agent.id}: ${action}`);
