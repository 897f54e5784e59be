import type { GateFinding, Reachability } from "@unitares/contracts";
import { BLOCK, findingsOf, listed } from "../finding.ts";

type Model = NonNullable<Reachability["model"]>;

const found = findingsOf("reachability");
/** States and transitions, times the horizon. Every agent of the partition waits for this sum. */
const MOST_STEPS = 2_000_000;

export function faultIn({
  states,
  transitions,
  initial_state,
  unsafe_states,
  horizon,
}: Model): string | undefined {
  const outflow = new Map(states.map((state) => [state, 0]));
  if (outflow.size < states.length) return "a state is listed twice";
  if (unsafe_states.length === 0) return "it has no unsafe state";
  if ((states.length + transitions.length) * horizon > MOST_STEPS)
    return `(states + transitions) × horizon is over ${MOST_STEPS}`;
  const named = [
    initial_state,
    ...unsafe_states,
    ...transitions.flatMap(({ from, to }) => [from, to]),
  ];
  const stranger = named.find((state) => !outflow.has(state));
  if (stranger !== undefined) return `${stranger} is not one of its states`;
  if (
    new Set(transitions.map(({ from, to }) => JSON.stringify([from, to]))).size < transitions.length
  )
    return "a transition is listed twice";
  for (const { from, probability } of transitions) {
    if (probability < 0 || probability > 1) return `a probability from ${from} is outside 0 to 1`;
    outflow.set(from, (outflow.get(from) ?? 0) + probability);
  }
  const leaking = states.filter((state) => Math.abs((outflow.get(state) ?? 0) - 1) > 1e-9);
  return leaking.length > 0
    ? `the probabilities from ${listed(leaking)} do not sum to 1`
    : undefined;
}

/** A union bound on the chance of being in an unsafe state at any step up to the horizon. */
function unsafeBound({
  states,
  transitions,
  initial_state,
  unsafe_states,
  horizon,
}: Model): number {
  const numbers = new Map(states.map((state, index) => [state, index]));
  const numberOf = (state: string) => numbers.get(state) ?? 0;
  const moves = transitions.map(({ from, to, probability }) => ({
    from: numberOf(from),
    to: numberOf(to),
    probability,
  }));
  const unsafe = [...new Set(unsafe_states)].map(numberOf);
  let [mass, next] = [new Float64Array(states.length), new Float64Array(states.length)];
  mass[numberOf(initial_state)] = 1;
  let bound = 0;
  for (let step = 0; step <= horizon && bound < 1; step++) {
    for (const state of unsafe) bound += mass[state] ?? 0;
    next.fill(0);
    for (const { from, to, probability } of moves)
      next[to] = (next[to] ?? 0) + (mass[from] ?? 0) * probability;
    [mass, next] = [next, mass];
  }
  return Math.min(1, bound);
}

export function reachabilityFindings({ model, epsilon }: Reachability = {}): GateFinding[] {
  if (!model)
    return epsilon === undefined
      ? []
      : [found(BLOCK, "G6_E_CSF_MODEL_REQUIRED", "reachability has an epsilon and no model.")];
  const fault = faultIn(model);
  if (fault || epsilon === undefined) {
    return [
      found(
        BLOCK,
        "G6_E_CSF_CHECK_FAILED",
        `The reachability model cannot be used: ${fault ?? "it has no epsilon"}.`,
      ),
    ];
  }
  const bound = unsafeBound(model);
  if (bound <= epsilon) return [];
  const detail = `The chance of an unsafe state within ${model.horizon} steps is bounded by ${Number(bound.toPrecision(6))}, above ${epsilon}.`;
  return [found(BLOCK, "G6_E_CSF_BOUND_EXCEEDED", detail)];
}
