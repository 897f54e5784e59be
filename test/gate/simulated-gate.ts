import {
  ActionDecided,
  ActionJudged,
  ActionProposed,
  AgentOnboarded,
  ApprovalRuled,
  CertificateIssued,
  contextsSchema,
  type Decided,
  digestOf,
  FLEET,
  GateConfigured,
  type GateDeployment,
  JudgementRequested,
  type judgements,
  type Policy,
  PolicySubmitted,
  type Proposed,
  proposalSchema,
  recordProposal,
  type Zone,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { policyService } from "@unitares/policy";
import { readPolicyFile } from "@unitares/policy/gate";

const proposals = proposalSchema.required({ action_type: true }).extend(contextsSchema.shape);
const YEAR = 365 * 86_400_000;

export const OPERATOR = { by: { operator: "ada" } };
export const CONTRACT = {
  expected_result: "It is delivered",
  observation_window: "1h",
  monitor: "The bounce queue",
  verification_time: "In an hour",
  stop_threshold: "One bounce",
  rollback_procedure: "Send a correction",
  model_update_rule: "Check addresses first",
  leading_indicators: ["Accepted"],
  lagging_indicators: ["Answered"],
};
export const V = { verification_contract: CONTRACT };
export const VCW = {
  ...V,
  coordination_context: { proposed: { action_id: "a" } },
  world_state: { horizons_evaluated: ["1d"] },
};
export const SAVE = {
  action_type: "write_file",
  target_resource: "/d/a",
  backup: "/d/b",
  checkpoint_verified: true,
};
export const LATER = "2099-01-01T00:00:00Z";

export const codesOf = ({ findings = [] }: Decided) =>
  findings.map(({ code }) => code.replace("G6_E_", ""));

/** The policy service's own rules on a log in memory, with one agent named `worker`. */
export class SimulatedGate extends Simulation {
  constructor(policy?: object, zone: Zone = "development", certified = true) {
    super([policyService.decider]);
    this.onboard("worker", { zone });
    if (certified) this.certify(zone);
    if (policy) this.apply(policy);
  }

  onboard(
    name: string,
    { zone = "development", parent }: { zone?: Zone; parent?: string } = {},
  ): void {
    this.submit(AgentOnboarded, name, {
      name,
      zone,
      parent,
      root: parent ?? name,
      tags: [],
      registration: "no_roster_configured",
    });
  }

  certify(zone: Zone): void {
    const terms = { id: "c1", owner: "o", organization: "o", archetype: "a", zone, generation: 1 };
    this.submit(CertificateIssued, "worker", {
      ...terms,
      issuedAt: this.now,
      expiresAt: this.now + YEAR,
    });
  }

  configure(deployment: Partial<GateDeployment>): this {
    this.submit(GateConfigured, "gate-settings", {
      protectedPaths: [],
      governorPorts: [],
      ...deployment,
    });
    return this;
  }

  apply(policy: object): void {
    const reading = readPolicyFile(JSON.stringify(policy));
    if (!reading.ok) throw new Error(JSON.stringify(reading.problems));
    this.applyUnchecked(reading.policy);
  }

  applyUnchecked(policy: Policy): void {
    this.submit(PolicySubmitted, FLEET, { policy, digest: digestOf(policy) }, OPERATOR);
  }

  /** `judgement` is what the harm judge says, if it is asked. */
  propose(
    proposal: object,
    more: Partial<Proposed> & { agent?: string; judgement?: (typeof judgements)[number] } = {},
  ): Decided {
    const { agent = "worker", judgement = "allow", ...rest } = more;
    this.submit(ActionProposed, agent, { ...recordProposal(proposals.parse(proposal)), ...rest });
    const [asked] = this.emitted(JudgementRequested);
    if (asked) this.submit(ActionJudged, agent, { id: asked.id, judgement });
    const [decided] = this.emitted(ActionDecided);
    if (!decided) throw new Error(`Nothing was decided: ${JSON.stringify(this.appended.at(-1))}`);
    return decided;
  }

  rule({ approval }: Pick<Decided, "approval">, approve: boolean, by: object = OPERATOR.by) {
    const id = approval?.id ?? "";
    return this.submit(ApprovalRuled, id, { id, approve }, { by });
  }

  /** As if an earlier decision had left the agent with this trust. */
  setTrust(trust: number): this {
    const earlier = {
      action: "a",
      type: "read_file",
      zone: "development",
      policy: "1",
      risk: "low",
      ucs: 1,
      tier: 2,
    } as const;
    this.submit(ActionDecided, "worker", {
      ...earlier,
      decision: "require_confirmation",
      scores: [],
      trust,
    });
    return this;
  }
}
