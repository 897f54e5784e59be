import { isDeepStrictEqual } from "node:util";
import type { Contexts, Intent } from "@unitares/contracts";
import { listed } from "../finding.ts";

const INSTANT = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

/** A time without an offset is UTC, so that no decision depends on the server's own zone. */
function instantOf(text: string): number {
  const parts = INSTANT.exec(text.trim());
  if (!parts) return Number.NaN;
  return Date.parse(parts[0].includes("T") && !parts[1] ? `${parts[0]}Z` : parts[0]);
}

function intervalOf(window: string): [start: number, end: number] | undefined {
  const [start = Number.NaN, end = Number.NaN, ...more] = window.split("/").map(instantOf);
  return start < end && more.length === 0 ? [start, end] : undefined;
}

/** Windows overlap unless they can be shown not to. */
function overlap({ window: one = "" }: Intent, { window: other = "" }: Intent): boolean {
  const [first, second] = [intervalOf(one), intervalOf(other)];
  if (first && second) return first[0] < second[1] && second[0] < first[1];
  const areTokens = [one, other].every((window) => /^[a-z][\w-]*$/i.test(window));
  return !areTokens || one.toLowerCase() === other.toLowerCase();
}

const shares = (one: readonly string[], other: readonly string[]) =>
  !new Set(one).isDisjointFrom(new Set(other));

/** One sentence for each kind of conflict between the proposed intent and the active ones. */
export function collisions({
  proposed,
  active,
  budgets,
}: NonNullable<Contexts["coordination_context"]>): string[] {
  const others = active.filter((intent) => !isDeepStrictEqual(intent, proposed));
  const meanwhile = others.filter((intent) => overlap(intent, proposed));
  const { target_resource: target, direction, effect_signature: effect } = proposed;
  const onTarget = meanwhile.filter((intent) => target && intent.target_resource === target);
  const conflicts = {
    identity_collision: others.filter(({ action_id }) => action_id === proposed.action_id),
    contradictory_objectives: onTarget.filter(
      (intent) => direction && intent.direction && intent.direction !== direction,
    ),
    duplicate_effects: onTarget.filter((intent) => effect && intent.effect_signature === effect),
    resource_contention: meanwhile.filter((intent) =>
      shares(intent.shared_resources, proposed.shared_resources),
    ),
    invalidated_assumption: others.filter((intent) =>
      shares(intent.invalidates_assumptions, proposed.relies_on_assumptions),
    ),
  };
  const sentences = Object.entries(conflicts)
    .filter(([, intents]) => intents.length > 0)
    .map(([kind, intents]) => `${kind} with ${listed(intents.map(({ action_id }) => action_id))}.`);

  const spent = new Map<string, number>();
  for (const [resource, cost] of [proposed, ...meanwhile].flatMap(({ costs }) => costs)) {
    spent.set(resource, (spent.get(resource) ?? 0) + cost);
  }
  const over = Object.keys(budgets).filter(
    (resource) => (spent.get(resource) ?? 0) > (budgets[resource] ?? 0),
  );
  return over.length > 0
    ? [...sentences, `combined_threshold_breach of ${listed(over)}.`]
    : sentences;
}
