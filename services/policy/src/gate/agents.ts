import {
  ActionDecided,
  AgentArchived,
  AgentOnboarded,
  AgentReinstated,
  type AgentRules,
  AgentSuspended,
  CertificateIssued,
  CertificateRevoked,
  type GateStanding,
  isObserved,
  letsProceed,
  OutcomeRecorded,
  rulesForAgent,
  stricterZone,
  wildcards,
  type Zone,
} from "@unitares/contracts";
import {
  defineTable,
  evolve,
  type ReadonlyState,
  type Rule,
  type State,
  shelveArchived,
} from "@unitares/event-log";
import { lineageOf } from "@unitares/service";
import { afterDecision, type Conduct, NO_CONDUCT } from "./conduct.ts";
import type { GatePolicy, Limits } from "./policy/compile.ts";
import { gatePolicy } from "./policy/current.ts";
import { boundedTrust, TRUST_CHANGE, trustAt } from "./trust.ts";

export interface GateAgent {
  readonly name?: string | undefined;
  /** The zone that it enrolled in. The policy may put it in a stricter one. */
  readonly zone: Zone;
  readonly root: string;
  readonly parent?: string | undefined;
  /** The commit that last suspended it. No answer from before that is given again. */
  readonly suspendedIn?: number;
  readonly certificate?: {
    readonly id: string;
    readonly zone: Zone;
    readonly expiresAt: number;
    readonly revoked?: boolean;
  };
}

export const gateAgents = defineTable<GateAgent>("gate-agents");
const conducts = defineTable<Conduct>("gate-conduct");
/** When an agent last took each type of action that has a minimum interval. */
const lastTaken = defineTable<readonly (readonly [type: string, at: number])[]>("gate-spaced");

/** The first ancestor, which names the lineage. */
export const rootOf = (state: ReadonlyState, agent: string) =>
  state.get(gateAgents, agent)?.root ?? agent;
export const conductOf = (state: ReadonlyState, agent: string) =>
  state.get(conducts, agent) ?? NO_CONDUCT;
export const lastTakenAt = (state: ReadonlyState, agent: string, type: string) =>
  state.get(lastTaken, agent)?.find(([taken]) => taken === type)?.[1];

/** What a policy asks of one agent. */
export interface Terms extends Omit<AgentRules, "limits"> {
  readonly limits: Limits;
  readonly mayPropose: ((type: string) => boolean) | undefined;
  readonly mayTouch: ((target: string) => boolean) | undefined;
}

const matchers = new WeakMap<readonly string[], (text: string) => boolean>();

/** Every agent under one entry of the policy shares its compiled patterns. */
function matcherOf(patterns: readonly string[]) {
  const matcher = matchers.get(patterns) ?? wildcards(patterns);
  matchers.set(patterns, matcher);
  return matcher;
}

function termsFrom(policy: GatePolicy, rules: AgentRules): Terms {
  const { scope, targets, limits } = rules;
  return {
    ...rules,
    limits: { ...policy.limits, ...limits },
    mayPropose: scope && matcherOf(scope),
    mayTouch: targets && matcherOf(targets),
  };
}

const MOST_KNOWN = 50_000;
const knownTerms = new WeakMap<GatePolicy, Map<string, Terms>>();

export function termsOf(state: ReadonlyState, agent: string, policy = gatePolicy(state)): Terms {
  const known = knownTerms.get(policy) ?? new Map<string, Terms>();
  const key = policy.policy.agents ? agent : "";
  let terms = known.get(key);
  if (!terms) {
    const lineage = lineageOf(state, agent).map((id) => ({
      id,
      name: state.get(gateAgents, id)?.name,
    }));
    terms = termsFrom(policy, rulesForAgent(policy.policy, ...lineage.toArray().reverse()));
    if (known.size >= MOST_KNOWN) known.clear();
    knownTerms.set(policy, known.set(key, terms));
  }
  return terms;
}

export function zoneOf(state: ReadonlyState, agent: string, enrolledIn: Zone): Zone {
  return stricterZone(enrolledIn, termsOf(state, agent).governance_zone ?? enrolledIn);
}

export function certificateStatus(
  { certificate }: Pick<GateAgent, "certificate">,
  now: number,
): GateStanding["certificate"] {
  if (!certificate) return "none";
  return certificate.revoked ? "revoked" : now >= certificate.expiresAt ? "expired" : "valid";
}

function moveTrust(state: State, agent: string, change: number): void {
  const conduct = conductOf(state, agent);
  state.set(conducts, agent, {
    ...conduct,
    trust: boundedTrust(trustAt(conduct, state.now) + change),
    at: state.now,
  });
}

export const agentRules: readonly Rule[] = [
  shelveArchived(gateAgents, conducts, lastTaken),
  evolve(AgentArchived, ({ key }, state) => void knownTerms.get(gatePolicy(state))?.delete(key)),

  evolve(AgentOnboarded, ({ key, data: { name, zone, root, parent } }, state) => {
    state.set(gateAgents, key, { name, zone, root, parent });
  }),

  evolve(CertificateIssued, ({ key, data: { id, zone, expiresAt } }, state) => {
    state.update(gateAgents, key, (agent) => ({ ...agent, certificate: { id, zone, expiresAt } }));
  }),

  evolve(CertificateRevoked, ({ key, data }, state) => {
    state.update(gateAgents, key, (agent) =>
      agent.certificate?.id === data.id
        ? { ...agent, certificate: { ...agent.certificate, revoked: true } }
        : agent,
    );
  }),

  evolve(ActionDecided, ({ key, data }, state) => {
    state.set(conducts, key, afterDecision(conductOf(state, key), data, state.now));
    const isSpaced = gatePolicy(state).actions.get(data.type)?.min_interval_seconds;
    if (!isSpaced || !(letsProceed(data.decision) || data.unenforced)) return;
    const others = state.get(lastTaken, key)?.filter(([type]) => type !== data.type) ?? [];
    state.set(lastTaken, key, [...others, [data.type, state.now]]);
  }),

  evolve(OutcomeRecorded, ({ key, data }, state) => {
    const isCompletion = data.type === "task_completed" && !data.bad && isObserved(data.grade);
    if (isCompletion && state.get(conducts, key)) moveTrust(state, key, TRUST_CHANGE.completed);
  }),

  evolve(AgentSuspended, ({ key, data, position }, state) => {
    state.update(gateAgents, key, (agent) => ({ ...agent, suspendedIn: position.sequence }));
    if (data.operator) moveTrust(state, key, TRUST_CHANGE.interrupted);
  }),

  // A person has looked at what the agent did, so its old blocks and its old habits stop counting.
  evolve(AgentReinstated, ({ key, data: { trust } }, state) => {
    state.set(conducts, key, {
      ...NO_CONDUCT,
      trust,
      at: state.now,
      cost: conductOf(state, key).cost,
    });
  }),
];
