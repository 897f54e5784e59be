import {
  AgentOnboarded,
  type DataOf,
  FLEET,
  type Flip,
  type LoggedEvent,
  PolicyApplied,
  type PolicyTrial,
  positionId,
  type Selection,
} from "@unitares/contracts";
import { type Decider, Fold, type SealedEvent, State, unseal } from "@unitares/event-log";
import { comparisons, isTriable } from "./flips.ts";
import { Lane, type RecordedDecision } from "./lane.ts";
import type { History, Onboarding, Rulebook } from "./rulebook.ts";
import { Surroundings } from "./surroundings.ts";

export type Candidate = Pick<DataOf<typeof PolicyApplied>, "policy" | "digest">;

const EXAMPLES = 3;

const LIMITS = [
  "How agents would have reacted. One that was stopped or guided would have sent other check-ins and actions afterwards.",
  "What a changed decision would have led to. Each is tried against history as it was, with the recorded pauses, trust, approvals and spent budgets.",
  "What people and models would have answered. No approver, reviewer or judge is asked again.",
];

type Counting = Omit<Flip, "count" | "examples"> & {
  count: number;
  readonly examples: Flip["examples"][number][];
};

/** What `candidate` would have decided, had it been in force throughout. `history` may hold any partitions. */
export async function tryPolicyOn(
  history: History,
  candidate: Candidate,
  selection: Selection,
  rulebook: Rulebook,
): Promise<PolicyTrial> {
  const counts = new Counts();
  const partitions = new Map<number, PartitionTrial>();
  for await (const commits of history) {
    for (const commit of commits) {
      const { partition } = commit;
      const trial =
        partitions.get(partition) ??
        new PartitionTrial(partition, candidate, selection, rulebook, counts);
      partitions.set(partition, trial);
      trial.surroundings.observe(commit);
      trial.lane.push(commit);
    }
  }
  for (const { lane } of partitions.values()) lane.finish();
  const { totals, skipped } = counts;
  const flips = [...counts.flips.values()].sort((a, b) => b.count - a.count);
  return { totals, flips, skipped, complete: true, limits: LIMITS };
}

class Counts {
  readonly totals = {
    verdict: { tried: 0, flipped: 0 },
    basin: { tried: 0, flipped: 0 },
    gate: { tried: 0, flipped: 0 },
  };
  readonly flips = new Map<string, Counting>();
  skipped = 0;

  add(flip: Omit<Flip, "count" | "examples">, example: Flip["examples"][number]): void {
    const name = Object.values(flip).join("\n");
    const counting = this.flips.get(name) ?? { ...flip, count: 0, examples: [] };
    this.flips.set(name, counting);
    this.totals[flip.kind].flipped++;
    if (counting.count++ < EXAMPLES) counting.examples.push(example);
  }
}

class PartitionTrial {
  readonly lane: Lane;
  readonly surroundings: Surroundings;
  readonly #zones = new Map<string, string>();
  readonly #counts: Counts;
  readonly #coherence: string;

  constructor(
    partition: number,
    candidate: Candidate,
    selection: Selection,
    rulebook: Rulebook,
    counts: Counts,
  ) {
    const policy = rulebook.deciders.find(({ service }) => service === "policy") as Decider;
    const state = new State(partition);
    const applied = { ...candidate, version: 0, operator: "trial" };
    new Fold(policy, state).apply({ partition, sequence: 0, index: 0 }, undefined, [
      { type: PolicyApplied.name, v: PolicyApplied.version, key: FLEET, data: applied },
    ]);
    this.lane = new Lane(new Fold(this.#withPolicy(policy, candidate), state), {
      decided: (input, tried, recorded) => this.#compare(input, tried, recorded),
      uncalledFor: ({ events }) => {
        counts.skipped += events.filter(isTriable).length;
      },
      unreadable: (type) => {
        if (isTriable({ type })) counts.skipped++;
      },
    });
    this.surroundings = new Surroundings(rulebook, selection);
    this.#counts = counts;
    this.#coherence = candidate.policy.coherence ?? "legacy";
  }

  /**
   * The production rules, which see the candidate in each policy that was really applied. The
   * version numbers stay, since approvals are bound to them. They also note each agent's zone.
   */
  #withPolicy(decider: Decider, candidate: Candidate): Decider {
    const handlers = new Map(decider.handlers);
    const none = { decide: [], evolve: [], guardRepeat: [] };
    const onboarded = handlers.get(AgentOnboarded.name) ?? none;
    const noteZone = ({ key, data }: LoggedEvent) =>
      this.#zones.set(key, (data as Onboarding).zone);
    const applied = handlers.get(PolicyApplied.name) ?? none;
    const applyCandidate = (event: LoggedEvent, state: State) => {
      const data = { ...(event.data as object), ...structuredClone(candidate) };
      for (const evolve of applied.evolve) evolve({ ...event, data }, state);
    };
    handlers.set(PolicyApplied.name, { ...applied, evolve: [applyCandidate] });
    handlers.set(AgentOnboarded.name, { ...onboarded, evolve: [...onboarded.evolve, noteZone] });
    return { ...decider, handlers };
  }

  #compare(input: LoggedEvent, tried: readonly SealedEvent[], recorded?: RecordedDecision): void {
    const decision = recorded?.events.find(isTriable);
    if (!decision) return;
    const { surroundings } = this;
    const counts = this.#counts;
    const isOthers = surroundings.otherVersion("policy", input.position.sequence, recorded);
    if (isOthers !== undefined || !surroundings.covers("policy", input, tried)) {
      counts.skipped++;
      return;
    }
    const compared = comparisons(input, decision, tried.map(unseal), this.#coherence);
    for (const { kind, from, to, why } of compared) {
      counts.totals[kind].tried++;
      if (from === to) continue;
      const { reason, detail } = why();
      const { key: agent, data, position } = decision;
      const zone = (data as { zone?: string }).zone ?? this.#zones.get(agent) ?? "unknown";
      const at = new Date(this.lane.fold.state.now).toISOString();
      const example = { id: positionId("e", position), agent, at, detail: detail.slice(0, 300) };
      counts.add({ kind, zone, from, to, reason }, example);
    }
  }
}
