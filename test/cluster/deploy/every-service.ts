import { randomUUID } from "node:crypto";
import type { Rest } from "../../support/rest.ts";
import { type Call, countedCheckIns } from "../support/load.ts";

/** Calls that between them write to or read from every service, through whichever door is current. */
export async function everyService(
  door: () => Rest,
  operator: () => Rest,
): Promise<{ writes: Call[]; reads: Call[] }> {
  const agents = await Promise.all([0, 1].map(() => door().onboard()));
  const worker = await door().onboard();
  const work = (tool: string, args: object) => worker.via(door()).call(tool, args);
  const lease = async () => {
    const body = JSON.stringify({
      surface_id: `file:///${randomUUID()}`,
      holder_agent_uuid: randomUUID(),
      ttl_s: 30,
    });
    const response = await door().fetch("/v1/lease/acquire", { method: "POST", body });
    return { success: response.ok, lease: await response.text() };
  };
  const proposal = { action_type: "read_file", target_resource: "README.md" };
  return {
    writes: [
      ...agents.map((agent) => countedCheckIns(agent, door)),
      lease,
      () => door().call("onboard", { force_new: true }),
      () => work("outcome_event", { outcome_type: "test_passed" }),
      () => work("action_gate", { action: "evaluate", proposal }),
    ],
    reads: [
      () => work("action_gate", { action: "await_interrupt", wait_seconds: 1 }),
      () => work("knowledge", { action: "search", query: "loader" }),
      () => work("dialectic", { action: "list" }),
      () => operator().call("audit", { action: "anchor" }),
      () => operator().call("history", { agent_id: worker.id, limit: 1 }),
    ],
  };
}
