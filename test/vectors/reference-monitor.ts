import { extractTextFeatures } from "@unitares/contracts";
import { climbLadder } from "@unitares/policy/model";
import * as model from "@unitares/state-estimation/model";
import { type Forecast, referenceCalibration } from "./reference-calibration.ts";

export type CheckIn = {
  readonly text: string;
  readonly complexity: number | null;
  readonly confidence: number;
  readonly gapSeconds: number;
};

type Signals = model.ComplexityReading & { readonly drift: model.Drift };
type Judgement = { readonly risk: number; readonly verdict: model.RiskVerdict };

const taskType = "mixed";
const LONG_GAP_SECONDS = 150;

/**
 * The product's formulas, wired as the reference wires them, so that its recorded runs can be
 * replayed. The services wire them differently on purpose. `direct` is the reference as a library;
 * `server` is the reference behind its MCP handler.
 */
export class ReferenceMonitor {
  readonly #server: boolean;
  #checkIns = 0;
  #signals: Signals | null = null;
  #previousGap = 0;
  #stepLength = 0;
  #stableStreak = 0;
  #driftBaseline = model.INITIAL_DRIFT_BASELINE;
  #baseline = model.EMPTY_BASELINE;
  #gain = model.INITIAL_DRIFT_GAIN;
  #governor = model.INITIAL_GOVERNOR;
  readonly #odeStates: model.Eisv[] = [];
  readonly #states: model.Eisv[] = [];
  readonly #decisions: string[] = [];
  readonly #verdicts: string[] = [];
  readonly #regimes: string[] = [];
  readonly #outcomes: model.ScoredOutcome[] = [];
  readonly #forecasts: Forecast[] = [];

  constructor(wiring: "direct" | "server") {
    this.#server = wiring === "server";
  }

  recordTest(confidence: number, succeeded: boolean): void {
    this.#outcomes.push({ bad: !succeeded, score: Number(succeeded) });
    this.#forecasts.push({ confidence, succeeded });
  }

  checkIn(checkIn: CheckIn) {
    const checkIns = ++this.#checkIns;
    const signals = this.#readSignals(checkIn);
    const blend = this.#observe(signals);
    const observation = blend ?? signals.continuity;
    const state = model.smooth(
      this.#states.at(-1) ?? model.INITIAL_BEHAVIORAL_STATE,
      observation,
      checkIns,
    );
    this.#states.push(state);
    this.#baseline = model.addToBaseline(this.#baseline, state);

    const { ode, rho, prior } = this.#stepOde(signals, blend, checkIn.gapSeconds);
    const early = model.authorityStage(checkIns) === "prior";
    const shown = early ? ode : state;
    const regime = this.#classifyRegime(shown, early ? this.#odeStates : this.#states);
    const judgement = early ? prior : this.#assessRisk(state, rho);
    const decision = this.#decide(ode, judgement, prior, rho, checkIn.confidence);

    // The reference drops a pause that follows a long gap. The product never does.
    const afterGap = Math.max(checkIn.gapSeconds, this.#previousGap) > LONG_GAP_SECONDS;
    const action = afterGap ? "proceed" : decision.action;

    if (this.#server) this.#gradeTrajectory(signals, checkIn.gapSeconds);
    this.#previousGap = checkIn.gapSeconds;
    this.#signals = signals;
    return { ...decision, ...shown, action, regime, risk: judgement.risk, phi: prior.phi };
  }

  get #ode(): model.Eisv {
    return this.#odeStates.at(-1) ?? model.INITIAL_ODE_STATE;
  }

  #readSignals({ text, complexity, confidence, gapSeconds }: CheckIn): Signals {
    const reading = model.readComplexity({
      text: extractTextFeatures(text),
      taskType,
      reported: complexity ?? (this.#server ? 0.5 : null),
      secondsSincePrevious: gapSeconds,
      sameSession: false,
      tools: null,
      previousDerived: this.#signals?.derived ?? null,
    });
    const coherence = model.legacyCoherence(this.#ode.V);
    const drift = model.measureDrift(this.#driftBaseline, {
      checkIns: this.#checkIns,
      taskType,
      confidence,
      coherence,
      divergence: reading.divergence,
      overconfidence: referenceCalibration(this.#forecasts).overconfidence,
      inconsistency: 0.2,
      previousStepLength: this.#stepLength,
      reported: null,
    });
    this.#driftBaseline = model.advanceDriftBaseline(this.#driftBaseline, confidence, coherence);
    return { ...reading, drift };
  }

  #observe(current: Signals): model.Eis | null {
    // The handler observes before the monitor has read this check-in, so it is one behind.
    const signals = this.#server ? this.#signals : current;
    if (signals === null) return null;
    return model.observe({
      decisions: this.#decisions,
      coherence: this.#odeStates.map(({ V }) => model.legacyCoherence(V)),
      regimes: this.#regimes,
      outcomes: this.#outcomes,
      calibrationError: this.#server
        ? referenceCalibration(this.#forecasts).meanError
        : signals.drift.calibration,
      driftNorm: model.driftNorm(signals.drift),
      divergence: signals.divergence,
      continuity: signals.continuity,
      toolErrorRate: null,
      toolCallsPerMinute: null,
      uniqueToolRatio: null,
    });
  }

  #stepOde(signals: Signals, blend: model.Eis | null, gapSeconds: number) {
    const before = this.#ode;
    const driftNorm = model.drivingDriftNorm(signals.drift, signals.derived);
    const V = model.valenceAnchor(this.#odeStates);
    const ode = model.stepOde(before, {
      dt: model.odeTimeStep(gapSeconds),
      driftNorm,
      complexity: signals.derived,
      lambda1: this.#gain.lambda1,
      delta: this.#governor.delta.value,
      overconfidencePenalty: referenceCalibration(this.#forecasts).penalty,
      // The reference gives an untagged agent its class's setpoint in the prior only.
      setpoint: 0,
      anchor: this.#server && blend !== null ? { ...blend, V } : null,
    });
    const rho = model.updateCorrelation(this.#odeStates.at(-1) ?? null, ode);
    this.#odeStates.push(ode);
    this.#stepLength = model.euclideanDistance(before, ode);
    const prior = model.assessPrior({
      checkIns: this.#checkIns,
      state: ode,
      stepLength: model.manhattanDistance(before, ode),
      driftNorm,
      setpoint: model.entropySetpoint("default"),
    });
    return { ode, rho, prior };
  }

  #classifyRegime(state: model.Eisv, history: readonly model.Eisv[]): model.Regime {
    this.#stableStreak = model.nextStableStreak(this.#stableStreak, state);
    const regime = model.classifyRegime(history.at(-2) ?? null, state, this.#stableStreak);
    this.#regimes.push(regime);
    return regime;
  }

  #assessRisk(state: model.Eisv, rho: number): Judgement {
    const baselined = model.authorityStage(this.#checkIns) === "self_relative";
    return model.assessRisk({
      state,
      z: baselined ? model.zScores(this.#baseline, state) : null,
      taskType,
      rho,
      continuityEnergy: model.continuityEnergy(this.#odeStates, this.#decisions),
      improving: model.isImproving(this.#states),
    });
  }

  #decide(
    ode: model.Eisv,
    judgement: Judgement,
    prior: Judgement,
    rho: number,
    confidence: number,
  ) {
    const { risk, verdict } = judgement;
    const checkIns = this.#checkIns;
    const odeStates = this.#odeStates;
    const coherence = model.legacyCoherence(ode.V);
    const imbalances = model.newest(odeStates, model.VOID_WINDOW).map(({ V }) => Math.abs(V));
    const voidThreshold = model.voidThreshold(imbalances, "default");
    const tuning = { checkIns, confidence, coherence, rho, imbalances };
    this.#gain = model.tuneDriftGain(this.#gain, tuning);
    this.#verdicts.push(verdict);
    const governing = { odeStates, verdicts: this.#verdicts, coherence, risk };
    this.#governor = model.stepGovernor(this.#governor, governing);

    const basin = model.classifyBasin(ode, coherence, risk);
    const { action, subAction, margin } = climbLadder({
      checkIns,
      risk,
      verdict,
      basin,
      tier: model.isHardBlock(coherence, risk) ? "hard_block" : null,
      resonant: model.isResonant(this.#governor.oscillation),
      coherence,
      coherenceBand: null,
      valence: ode.V,
      voidActive: model.isVoid(ode.V, voidThreshold),
      voidThreshold,
      priorRisk: prior.risk,
    });
    this.#decisions.push(subAction);
    return { action, sub_action: subAction, basin, margin: margin.level, coherence };
  }

  /** The handler records an outcome of its own, good unless drift rose. */
  #gradeTrajectory({ drift }: Signals, gapSeconds: number): void {
    if (this.#signals === null || gapSeconds <= 10) return;
    const rise = model.driftNorm(drift) - model.driftNorm(this.#signals.drift);
    const score = 1 / (1 + Math.exp(10 * rise));
    this.#outcomes.push({ bad: score < 0.4, score });
  }
}
