import {
  type ActionJudged,
  type DataOf,
  type Interrupt,
  type Proposed,
  type RecordedProposal,
  stricterZone,
  type ToolReading,
  type Zone,
} from "@unitares/contracts";
import type { GateAgent, Terms } from "./agents.ts";
import { readCodingCall } from "./coding/index.ts";
import type { Conduct } from "./conduct.ts";
import { type Action, assess, targetOf } from "./floors.ts";
import type { GatePolicy, ZoneRules } from "./policy/compile.ts";
import { type Facts, factsOf } from "./policy/conditions.ts";
import { trustAt } from "./trust.ts";

/** Everything that a decision rests on. All of it comes from the log. */
export interface Grounds {
  readonly proposed: Proposed;
  readonly policy: GatePolicy;
  readonly agentId: string;
  readonly agent: GateAgent;
  readonly terms: Terms;
  readonly conduct: Conduct;
  readonly paused: boolean;
  readonly interrupts: readonly Interrupt[];
  readonly lastTakenAt: number | undefined;
  readonly judged: Omit<DataOf<typeof ActionJudged>, "id"> | undefined;
  readonly now: number;
}

/** The grounds, and what every stage works out from them alike. */
export interface Hearing extends Grounds {
  readonly proposal: RecordedProposal;
  readonly action: Action;
  /** What the policy says of this type of action. */
  readonly rules: ReturnType<GatePolicy["actions"]["get"]>;
  /** What the coding-agent profile makes of it. */
  readonly reading: ToolReading | undefined;
  readonly zone: Zone;
  readonly zoneRules: ZoneRules;
  readonly trust: number;
  readonly facts: () => Facts;
}

export function openHearing(grounds: Grounds): Hearing {
  const {
    proposed,
    policy,
    agentId,
    agent,
    terms,
    conduct,
    paused,
    interrupts,
    lastTakenAt,
    judged,
    now,
  } = grounds;
  const { proposal } = proposed;
  const zone = stricterZone(agent.zone, terms.governance_zone ?? agent.zone);
  const rules = policy.actions.get(proposal.action_type);
  const reading =
    policy.profile === "coding-agent"
      ? readCodingCall(
          {
            type: proposal.action_type,
            target: targetOf(proposal),
            params: proposal.action_params ?? {},
          },
          policy.coding,
        )
      : undefined;
  const action = assess(proposal, {
    rules,
    reading,
    takesWord: proposal.self_profiled && zone === "development",
  });
  const trust = trustAt(conduct, now);
  let known: Facts | undefined;
  const facts = () => {
    const { run = "", workflow = "" } = proposed;
    known ??= factsOf(
      action,
      proposal,
      {
        id: agentId,
        name: agent.name ?? "",
        zone,
        trust,
        paused,
        run_id: run,
        workflow_id: workflow,
      },
      now,
    );
    return known;
  };
  const zoneRules = policy.zones[zone];
  return {
    proposed,
    policy,
    agentId,
    agent,
    terms,
    conduct,
    paused,
    interrupts,
    lastTakenAt,
    judged,
    now,
    proposal,
    action,
    rules,
    reading,
    zone,
    zoneRules,
    trust,
    facts,
  };
}
