import type { CheckInReceived, DataOf, Evidence } from "@unitares/contracts";
import type { AgentModel } from "./agent-model.ts";
import * as model from "./model/index.ts";
import { scoredOutcomes } from "./recent-outcomes.ts";
import { latestOf, statesOf } from "./state-window.ts";

export type CheckIn = DataOf<typeof CheckInReceived>;

/** Every check-in is one step of the same length, so the pace of work changes nothing. */
const STEP = 0.4;
/** Text is a rough measure, so a report may fall this far short of it unremarked. */
const UNDERSTATEMENT_ALLOWED = 0.3;
/** Feeding verdicts back into energy would let guidance confirm itself, so none is. */
const NO_FEEDBACK = ["approve", "approve", "approve"];
const RESTING_ENERGY = model.classProfile("default").centre.E;
const EMBODIED_ENERGY_GAP = RESTING_ENERGY - model.classProfile("embodied").centre.E;

/** Where one check-in takes the two states. */
export interface Movement {
  readonly derivedComplexity: number;
  readonly smoothed: model.Eisv;
  /** The recent ODE states, ending with the new one. */
  readonly odeStates: readonly model.Eisv[];
  readonly ode: model.Eisv;
  readonly prior: model.Prior;
  readonly influence: model.OutcomeInfluence | null;
}

/** `agent` has already counted the check-in's results, and `evidence` is what they all add up to. */
export function move(agent: AgentModel, checkIn: CheckIn, evidence: readonly Evidence[]): Movement {
  const checkIns = agent.checkIns + 1;
  const { dynamics } = agent;
  const odeStates = statesOf(dynamics.ode);
  const before = odeStates.at(-1) ?? model.INITIAL_ODE_STATE;
  const { derived, drift, input } = readSignals(
    agent,
    checkIn,
    odeStates,
    overconfidence(evidence),
  );
  const { sensor } = checkIn;
  const observation = sensor ?? model.observe(input) ?? before;

  const driftNorm = model.drivingDriftNorm(drift, derived);
  const setpoint = model.entropySetpoint(agent.agentClass);
  const ode = model.stepOde(before, {
    dt: STEP,
    driftNorm,
    complexity: derived,
    lambda1: dynamics.gain.lambda1,
    delta: dynamics.governor.delta.value,
    overconfidencePenalty: 0,
    setpoint,
    anchor: sensor ? groundSensed(sensor) : { ...observation, V: model.valenceAnchor(odeStates) },
  });
  odeStates.push(ode);
  const stepLength = model.manhattanDistance(before, ode);
  return {
    derivedComplexity: derived,
    smoothed: model.smooth(
      latestOf(dynamics.smoothed) ?? model.INITIAL_ODE_STATE,
      observation,
      checkIns,
    ),
    odeStates,
    ode,
    prior: model.assessPrior({ checkIns, state: ode, stepLength, driftNorm, setpoint }),
    influence: sensor ? null : model.outcomeInfluence(input),
  };
}

/** An embodied agent rests at low energy. This moves its state to where the common limits apply. */
export function groundSensed(state: model.Eisv): model.Eisv {
  const lift = model.clamp(RESTING_ENERGY - state.E, 0, EMBODIED_ENERGY_GAP);
  // The lift excuses a shortfall of energy, and must not make a surplus out of a balanced state.
  const V = state.V + model.clamp(-state.V, 0, lift);
  return { E: state.E + lift, I: state.I, S: state.S, V };
}

/** The agent's own gap between claims and results, believed as far as the evidence for it goes. */
function overconfidence(evidence: readonly Evidence[]): number {
  const found = evidence.find(({ signal }) => signal === "overconfidence");
  if (!found) return 0;
  return (
    model.unit((found.expected ?? 0) - found.passed / found.trials) * model.unit(found.level) ** 2
  );
}

function readSignals(
  { dynamics, outcomes, checkIns }: AgentModel,
  checkIn: CheckIn,
  odeStates: readonly model.Eisv[],
  calibrationError: number,
) {
  const taskType = checkIn.taskType ?? "mixed";
  const { derived, divergence, continuity } = readUnderstatement(checkIn, taskType);
  const coherence = odeStates.map(({ V }) => model.legacyCoherence(V));
  const [older, newer] = [odeStates.at(-2), odeStates.at(-1)];
  const drift = model.measureDrift(dynamics.drift, {
    checkIns: checkIns + 1,
    taskType,
    confidence: checkIn.confidence ?? null,
    coherence: coherence.at(-1) ?? 0.5,
    divergence,
    overconfidence: calibrationError,
    inconsistency: 0,
    previousStepLength: older && newer ? model.euclideanDistance(older, newer) : 0,
    reported: checkIn.reportedDrift ?? null,
  });
  const input: model.ObservationInput = {
    decisions: NO_FEEDBACK,
    coherence: coherence.length > 0 ? coherence : [0.5],
    regimes: dynamics.regimes,
    outcomes: scoredOutcomes(outcomes),
    calibrationError,
    driftNorm: model.driftNorm(drift),
    divergence,
    continuity,
    toolErrorRate: null,
    toolCallsPerMinute: null,
    uniqueToolRatio: null,
  };
  return { derived, drift, input };
}

/** Hard work can be described in one line, so only calling elaborate work easy is a divergence. */
function readUnderstatement({ text, complexity = 1 }: CheckIn, taskType: string) {
  const derived = model.textComplexity(text, taskType);
  return model.readComplexity({
    text,
    taskType,
    reported: Math.min(derived, complexity + UNDERSTATEMENT_ALLOWED),
    secondsSincePrevious: null,
    sameSession: true,
    tools: null,
    previousDerived: null,
  });
}
