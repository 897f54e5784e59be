import {
  AgentOnboarded,
  AgentPaused,
  AgentResumed,
  isObserved,
  isSuccess,
  OperatorPauseRequested,
  OperatorResumeRequested,
  OutcomeRecorded,
  RecoveryRequested,
  RequestRefused,
  StandingUnchanged,
  unknownAgentRefusal,
  VerdictIssued,
} from "@unitares/contracts";
import {
  answer,
  decide,
  evolve,
  type NewEvent,
  type Rule,
  refuse,
  shelveArchived,
} from "@unitares/event-log";
import { stopOf, stopRefusal } from "@unitares/service";
import { afterResult, failedChecks } from "./recovery.ts";
import { resume } from "./resume.ts";
import { type Standing, standings } from "./standing.ts";

/** Observed successes, with no pause among them, that clear an agent's strikes. */
export const REDEEMING_SUCCESSES = 100;

const unknownAgent = [answer(RequestRefused, unknownAgentRefusal)];

export const standingRules: readonly Rule[] = [
  decide(RecoveryRequested, ({ key, data }, state) => {
    const standing = state.get(standings, key);
    if (!standing) return unknownAgent;
    const stopped = stopRefusal(state, key);
    if (stopped) return [answer(RequestRefused, stopped)];
    const failed = failedChecks(standing, data);
    if (failed.length > 0) {
      const message = `Not resumed. ${failed.map((check) => check.message).join(" ")}`;
      return [refuse("STATE_ERROR", message, { action: "not_resumed", failed_checks: failed })];
    }
    return [
      asAnswer(resume(state, key, { by: "self", reason: data.text, conditions: data.conditions })),
    ];
  }),

  decide(OperatorResumeRequested, ({ key, data: { reason }, by }, state) => {
    if (!state.get(standings, key)) return unknownAgent;
    const stop = stopOf(state, key);
    if (stop)
      return [refuse("STATE_ERROR", `${stop.reason} End that first, with "unitares reinstate".`)];
    return [asAnswer(resume(state, key, { by: "operator", reason, operator: by?.operator }))];
  }),

  decide(OperatorPauseRequested, ({ key, data, by }, state) => {
    const standing = state.get(standings, key);
    if (!standing) return unknownAgent;
    if (standing.pause?.needs === "operator") return [answer(StandingUnchanged, { paused: true })];
    const reason = `An operator's reason: ${data.reason.replace(/\.?$/, ".")}`;
    const at = standing.pause?.pausedAt ?? state.now;
    const operator = by?.operator ?? "operator";
    return [answer(AgentPaused, { at, reason, subAction: "reject", needs: "operator", operator })];
  }),

  evolve(AgentOnboarded, ({ key, data: { zone } }, state) => {
    state.set(standings, key, { zone, checkIns: 0, strikes: 0, probation: 0, redemption: 0 });
  }),

  evolve(VerdictIssued, ({ key, data }, state) => {
    state.update(standings, key, (standing) => ({
      ...credited(standing, data.results?.filter(({ bad }) => !bad).length ?? 0),
      checkIns: data.checkIn,
      lastVerdict: data.results ? { ...data, results: undefined } : data,
      lastCheckInAt: state.now,
    }));
  }),

  evolve(
    AgentPaused,
    ({ key, data: { at, reason, needs, subAction, evidence, operator } }, state) => {
      state.update(standings, key, (standing) => {
        const earned = operator === undefined;
        const risk = standing.lastVerdict?.risk ?? 0;
        const cause = standing.pause ?? {
          earned,
          evidence,
          risk,
          voidActive: subAction === "void_pause",
        };
        const pause = { ...cause, pausedAt: at, reason, needs };
        if (!earned) return { ...standing, pause };
        return {
          ...standing,
          pause,
          strikes: standing.strikes + 1,
          redemption: REDEEMING_SUCCESSES,
        };
      });
    },
  ),

  evolve(AgentResumed, ({ key, data }, state) => {
    state.update(standings, key, (standing) => ({
      ...standing,
      pause: undefined,
      probation: Math.max(standing.probation, data.probation),
    }));
  }),

  evolve(OutcomeRecorded, ({ key, data }, state) => {
    const succeeded = isSuccess(data) && isObserved(data.grade);
    if (!succeeded && !data.bad) return;
    state.update(standings, key, (standing) => {
      const { pause } = standing;
      return pause
        ? { ...standing, pause: afterResult(pause, succeeded) }
        : credited(standing, Number(succeeded));
    });
  }),

  shelveArchived(standings),
];

function asAnswer(resumed: NewEvent | undefined): NewEvent {
  return resumed ? { ...resumed, answers: true } : answer(StandingUnchanged, { paused: false });
}

function credited(standing: Standing, successes: number): Standing {
  if (standing.strikes === 0 || successes === 0) return standing;
  const redemption = Math.max(0, standing.redemption - successes);
  return {
    ...standing,
    probation: Math.max(0, standing.probation - successes),
    redemption,
    strikes: redemption === 0 ? 0 : standing.strikes,
  };
}
