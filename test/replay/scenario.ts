import { claim, Leases } from "../leases/support.ts";
import { approve, requestWithThesis, seasoned } from "../reviews/support.ts";
import { type Agent, type Reply, Rest } from "../support/rest.ts";

export const LEASE_TOKEN = "lease-token-for-tests";
export const SCENARIO_ENV = { UNITARES_PARTITIONS: "2", LEASE_PLANE_BEARER_TOKEN: LEASE_TOKEN };

/** It changes no decision, but it is a fleet event that every partition copies. */
const POLICY = "coherence: legacy\n";

export interface Cast {
  /** Always approved. */
  readonly steady: Agent;
  /** Paused, reviewed by `steady`, and resumed. */
  readonly troubled: Agent;
  /** Uses the gate and a budget. */
  readonly gated: Agent;
}

export function succeeded(reply: Reply): Reply {
  if (reply.success || reply.ok) return reply;
  throw new Error(`The scenario was refused: ${JSON.stringify(reply)}`);
}

/** A short history in which every service decides something. */
export async function playScenario(url: string, operatorToken: string): Promise<Cast> {
  const [rest, operator] = [new Rest(url), new Rest(url, operatorToken)];
  const steady = await seasoned(rest, { name: "steady" });
  succeeded(await operator.call("gate_admin", { action: "policy_apply", source: POLICY }));
  for (const _ of ["first", "repeat"]) {
    succeeded(await steady.checkIn({ idempotency_key: "once", confidence: 0.8 }));
  }

  const troubled = await rest.onboard({ name: "troubled" });
  await troubled.failUntilPaused();
  await troubled.checkIn();
  const { session_id } = succeeded(await requestWithThesis(troubled));
  succeeded(await approve(steady, session_id));
  succeeded(await troubled.checkIn({ response_text: "Split the change", complexity: 0.3 }));

  const gated = await rest.onboard({ name: "gated" });
  const propose = async (action_type: string, target_resource: string) =>
    succeeded(
      await gated.call("action_gate", {
        action: "evaluate",
        proposal: { action_type, target_resource },
      }),
    );
  await propose("read_file", "README.md");
  const { approval } = await propose("read_file", "~/.ssh/id_rsa");
  succeeded(await operator.call("gate_admin", { action: "approve", approval_id: approval.id }));
  await propose("read_file", "~/.ssh/id_rsa");
  const budget = { action: "budget_check", run_id: "r1", operation: "llm_call", dry_run: false };
  succeeded(await gated.call("action_gate", budget));

  const summary = "The loader retries twice before it gives up";
  succeeded(await steady.call("knowledge", { action: "store", summary }));
  const leases = new Leases(new Rest(url, LEASE_TOKEN));
  const { lease } = succeeded(await leases.post("acquire", claim("file:///repo/loader.ts")));
  succeeded(await leases.post("release", { lease_id: lease.lease_id }));
  succeeded(await steady.call("agent", { action: "update", tags: ["blue"] }));
  return { steady, troubled, gated };
}
