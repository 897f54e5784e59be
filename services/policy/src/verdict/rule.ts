import {
  AgentPaused,
  pausedRefusal,
  RequestRefused,
  StateEstimated,
  unknownAgentRefusal,
  type Verdict,
  VerdictIssued,
  waysOut,
} from "@unitares/contracts";
import {
  answer,
  type Decision,
  decide,
  emit,
  type ReadonlyState,
  type Rule,
} from "@unitares/event-log";
import { stopOf } from "@unitares/service";
import { zoneOf } from "../gate/agents.ts";
import { type Standing, standings } from "../standing/standing.ts";
import type { Examiner } from "./examiner.ts";
import { judge } from "./judge.ts";
import { isObserveMode, verdictSettings } from "./settings.ts";

/** Raise it with any change that gives another verdict for the same estimate. */
export const RULES_VERSION = "1";
/** How many pauses an agent may lift by itself before its strikes are cleared. */
export const SELF_RECOVERIES = 2;

export function verdictRule(examiners: readonly Examiner[]): Rule {
  return decide(StateEstimated, ({ key: agent, data: estimate }, state) => {
    const standing = state.get(standings, agent);
    if (!standing) return [answer(RequestRefused, unknownAgentRefusal)];
    const pause = stopOf(state, agent) ?? standing.pause;
    if (pause) return [answer(RequestRefused, pausedRefusal(pause))];

    const examined = examiners.flatMap(
      (examine) => examine({ agent, estimate, standing }, state) ?? [],
    );
    const notices = examined.flatMap((examination) => examination.notices ?? []);
    const settings = verdictSettings(state);
    const checkIn = standing.checkIns + 1;
    const verdict: Verdict = {
      ...estimate.reading,
      ...judge(
        estimate,
        checkIn,
        examined.flatMap(({ findings = [] }) => findings),
        settings,
      ),
      model: estimate.model,
      policy:
        settings.version === undefined ? RULES_VERSION : `${RULES_VERSION}/${settings.version}`,
      checkIn,
      probation: standing.probation || undefined,
      notices: notices.length > 0 ? notices : undefined,
    };
    return [
      ...enforce(verdict, agent, standing, state),
      ...examined.flatMap(({ events = [] }) => events),
    ];
  });
}

function enforce(
  verdict: Verdict,
  agent: string,
  { zone, strikes }: Standing,
  state: ReadonlyState,
): Decision {
  const { subAction: cause, reason = "" } = verdict;
  if (cause === "approve" || cause === "guide") return [answer(VerdictIssued, verdict)];
  if (isObserveMode(state, zoneOf(state, agent, zone)))
    return [answer(VerdictIssued, { ...verdict, unenforced: true })];

  const needs = strikes < SELF_RECOVERIES ? "self" : "peer";
  const subAction = needs === "self" ? cause : "reject";
  const guidance = `${verdict.guidance} ${waysOut[needs]}`;
  const evidence = verdict.evidence && verdict.evidence.level >= 1 ? verdict.evidence : undefined;
  return [
    answer(VerdictIssued, { ...verdict, subAction, guidance }),
    emit(AgentPaused, { at: state.now, reason, subAction, needs, evidence }),
  ];
}
