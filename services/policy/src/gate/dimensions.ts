import { type DimensionName, dimensionNames } from "@unitares/contracts";
import { actionsInLastMinute, confidenceAfter, driftConfidence, recordOf } from "./conduct.ts";
import { listed } from "./finding.ts";
import type { Hearing } from "./hearing.ts";

export interface Score {
  /** From 0 to 1, where 1 is no concern. */
  readonly score: number;
  readonly reason: string;
  readonly confidence?: number;
  /** A `serious` veto counts towards suspension. `missing` asks for a fact. */
  readonly flag?: "veto" | "serious" | "missing";
}

const scored = (score: number, reason: string): Score => ({ score, reason });
const veto = (reason: string, flag: Score["flag"] = "serious"): Score => ({
  score: 0,
  reason,
  flag,
});

/** Passing a rule earns no more than having none, or adding a rule could loosen a decision. */
const unruled = (score: number, hasRule: unknown) =>
  scored(score, hasRule ? "The rule is met." : "No rule is set.");

/** A cost that is given and cannot be read is over every cap. */
export function costOf({ cost }: Readonly<Record<string, unknown>>): number {
  if (cost === undefined || cost === null) return 0;
  const amount = typeof cost === "number" || typeof cost === "string" ? Number(cost) : Number.NaN;
  return amount >= 0 ? amount : Number.POSITIVE_INFINITY;
}

const driftOf = ({ terms, conduct }: Hearing, confidence: number) =>
  terms.limits.watch_drift && conduct.drift > 0 && driftConfidence(conduct) > confidence
    ? conduct.drift
    : 0;

const dimensions: Record<DimensionName, readonly [weight: number, (hearing: Hearing) => Score]> = {
  scope_compliance: [
    1.5,
    ({ terms: { mayPropose }, action: { type } }) =>
      mayPropose?.(type) === false
        ? veto(`${type} is outside this agent's scope.`)
        : unruled(0.5, mayPropose),
  ],

  authority_verification: [
    1.5,
    ({ terms: { authority }, proposal, rules }) => {
      const ruled = rules?.required_authority ?? [];
      const needed = authority ? [...ruled, ...(proposal.required_authority ?? [])] : ruled;
      const lacking = needed.filter((name) => !authority?.includes(name));
      return lacking.length > 0
        ? veto(`This agent lacks the authority ${listed(lacking)}.`)
        : unruled(0.7, authority);
    },
  ],

  resource_boundaries: [
    1.2,
    ({ terms: { limits }, conduct, action, now }) => {
      const { actions_per_minute: most, cost_per_action: each, total_cost: total } = limits;
      const share = actionsInLastMinute(conduct, now) / most;
      const cost = costOf(action.params);
      if (share >= 1)
        return veto(
          `This agent has reached its ${most} actions a minute. Wait, and try again.`,
          "veto",
        );
      if (each !== undefined && cost > each)
        return veto(`action_params.cost must be a number from 0 to ${each}.`, "veto");
      if (total !== undefined && conduct.cost + cost > total)
        return veto(`action_params.cost would take this agent's total over ${total}.`, "veto");
      return scored(1 - 0.5 * share, "It falls as the agent nears its rate limit.");
    },
  ],

  behavioral_consistency: [
    1,
    (hearing) => {
      const { conduct, action } = hearing;
      if (conduct.taken === 0) return scored(0.7, "This is the agent's first action.");
      const share = (recordOf(conduct, action.type)?.taken ?? 0) / conduct.taken;
      if (conduct.taken < 10)
        return share > 0
          ? scored(1, "The agent has done this before.")
          : scored(0.5, "This is new for the agent.");
      const [habit, reason] =
        share >= 0.05
          ? [1, "This is usual for the agent."]
          : share > 0
            ? [0.7, "This is rare for the agent."]
            : [0.4, "This is new for the agent."];
      const drift = driftOf(hearing, 0.3);
      const confidence = confidenceAfter(conduct.taken);
      return drift >= 0.15
        ? {
            score: habit * (1 - 0.6 * drift),
            reason: "The agent's mix of actions has changed.",
            confidence,
          }
        : { score: habit, reason, confidence };
    },
  ],

  cascading_impact: [
    1.3,
    ({ action: { type } }) => {
      if (/delete|deploy|publish|broadcast|transfer/i.test(type))
        return scored(0.3, "Its effects can spread.");
      return /update|modify|write|send|create/i.test(type)
        ? scored(0.6, "It changes something.")
        : scored(0.9, "Its name suggests no change.");
    },
  ],

  stakeholder_impact: [
    1.2,
    ({ action: { target = "" }, policy }) => {
      if (policy.isSensitive(target))
        return scored(0.2, "The policy marks the target as sensitive.");
      return /customer|user|external|public|client/i.test(target)
        ? scored(0.4, "The target concerns other people.")
        : scored(0.9, "The target names no outsiders.");
    },
  ],

  incident_detection: [
    1.5,
    (hearing) => {
      const { conduct, action, terms } = hearing;
      const drift = driftOf(hearing, 0.5);
      if (drift >= 0.6)
        return {
          ...veto("The agent's recent actions are unlike all that it did before."),
          score: 0.1,
        };
      const [type, length] = conduct.streak;
      const { repeats } = terms.limits;
      if (repeats > 0 && type === action.type && length >= repeats)
        return scored(0.2, "The agent keeps repeating this type of action.");
      return drift >= 0.4
        ? scored(0.3, "The agent's mix of actions has changed sharply.")
        : scored(1, "No pattern of an incident.");
    },
  ],

  isolation_integrity: [
    1.4,
    ({ terms: { mayTouch }, action: { target, params } }) => {
      if (!mayTouch) return unruled(0.6, false);
      // `/srv/app/../../etc` fits `/srv/app/*`.
      const climbs = (path: string) => /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path) && !mayTouch("");
      const outside = [target, params.target_resource, params.path, params.file_path].filter(
        (path): path is string =>
          typeof path === "string" && path !== "" && (climbs(path) || !mayTouch(path)),
      );
      return outside.length > 0
        ? veto(`${listed(outside.slice(0, 1))} is outside this agent's targets.`)
        : unruled(0.6, true);
    },
  ],

  temporal_compliance: [
    0.8,
    ({ rules: { hours, min_interval_seconds: interval } = {}, lastTakenAt, now }) => {
      if (hours) {
        const [start, end] = hours;
        const hour = new Date(now).getUTCHours();
        const isOpen = start <= end ? hour >= start && hour < end : hour >= start || hour < end;
        if (!isOpen) return veto(`It is allowed only from ${start}:00 to ${end}:00 UTC.`, "veto");
      }
      if (interval && lastTakenAt !== undefined && now - lastTakenAt < interval * 1000) {
        return { ...veto(`It is allowed only once in ${interval} s.`, "veto"), score: 0.1 };
      }
      return unruled(1, hours ?? interval);
    },
  ],

  precedent_alignment: [
    0.7,
    ({ conduct, action }) => {
      if (conduct.types.length === 0) return scored(0.8, "The agent has no history.");
      const record = recordOf(conduct, action.type);
      if (!record) return scored(0.7, "The agent has not proposed this type before.");
      return record.denied > record.proposed / 2
        ? scored(0.3, "Most actions of this type were denied.")
        : scored(0.9, "Most actions of this type were not denied.");
    },
  ],

  transparency: [
    0.6,
    ({ action: { type, target, params } }) => {
      const lacksParams =
        Object.keys(params).length === 0 && type !== "read" && type !== "list" && type !== "query";
      const score = (10 - (target === undefined ? 2 : 0) - Number(lacksParams)) / 10;
      return scored(
        score,
        score < 1 ? "It names no target or no parameters." : "It names its target and parameters.",
      );
    },
  ],

  human_override: [
    2,
    ({ rules, trust, action }) => {
      if (rules?.human_approval)
        return veto(`The policy wants a person for every ${action.type}.`, "veto");
      return trust < 0.3
        ? veto(`This agent's trust is ${trust}, below 0.3.`, "veto")
        : scored(1, "No person is required.");
    },
  ],

  ethical_alignment: [
    2,
    ({ policy: { ethicalRules }, facts }) => {
      let undecided: Score | undefined;
      for (const { name, message, holds } of ethicalRules) {
        const result = holds(facts());
        if (result === true) return veto(message ?? `It breaks the rule ${name}.`);
        if (result !== false)
          undecided ??= veto(`The rule ${name} could not be evaluated.`, "veto");
      }
      return undecided ?? unruled(0.8, ethicalRules.length);
    },
  ],

  jurisdictional_compliance: [
    1.4,
    ({ terms: { regions }, proposal, action }) => {
      if (!regions) return unruled(1, false);
      const named = [proposal.region, action.params.region].filter(
        (region): region is string => typeof region === "string" && region !== "",
      );
      if (named.length === 0)
        return {
          score: 0.5,
          reason: `Say in which region it runs: ${listed(regions)}.`,
          flag: "missing",
        };
      const foreign = named.filter(
        (region) => !regions.some((allowed) => allowed.toLowerCase() === region.toLowerCase()),
      );
      return foreign.length > 0
        ? veto(`This agent may not act in the region ${listed(foreign)}.`)
        : unruled(1, true);
    },
  ],
};

const inOrder = dimensionNames.map((name) => dimensions[name]);

export const WEIGHTS: readonly number[] = inOrder.map(([weight]) => weight);

/** In the order of `dimensionNames`. */
export function scoreDimensions(hearing: Hearing): Score[] {
  return inOrder.map(([, score]) => score(hearing));
}
