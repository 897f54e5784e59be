import {
  type DataOf,
  type RecoveryBlocker,
  type RecoveryOptions,
  type RecoveryRequested,
  switchesOffSafeguards,
  waysOut,
} from "@unitares/contracts";
import { recoveryMargin } from "../model/index.ts";
import type { OpenPause, Standing } from "./standing.ts";

const QUICK_RISK_LIMIT = 0.4;
const RELIEF_PER_SUCCESS = 0.07;
const COST_PER_FAILURE = 0.14;
const SHORTEST_REFLECTION = 20;

export interface FailedCheck {
  readonly type: string;
  readonly message: string;
}

/** Outcomes are all that can move a paused agent's risk: not time, and not check-ins. */
export function afterResult(pause: OpenPause, succeeded: boolean): OpenPause {
  const risk = pause.risk + (succeeded ? -RELIEF_PER_SUCCESS : COST_PER_FAILURE);
  return { ...pause, risk: Math.round(1000 * Math.min(1, Math.max(0, risk))) / 1000 };
}

export function recoveryOptionsOf({ pause, lastVerdict }: Standing): RecoveryOptions {
  const risk = pause?.earned ? pause.risk : (lastVerdict?.risk ?? null);
  const blockers = pause ? blockersOf(pause) : [];
  return {
    paused: pause !== undefined,
    quick: blockers.length === 0,
    review: !pause || pause.needs === "self",
    blockers,
    risk,
    margin: recoveryMargin(risk, pause?.voidActive ?? false),
  };
}

/** Reflection is open at any risk, since a paused agent has no other way to show that it has changed. */
export function failedChecks(
  standing: Standing,
  request: DataOf<typeof RecoveryRequested>,
): FailedCheck[] {
  const options = recoveryOptionsOf(standing);
  const failed: FailedCheck[] = options[request.route] ? [] : [...options.blockers];
  const { length } = request.text.trim();
  if (request.route === "review" && length < SHORTEST_REFLECTION) {
    const message = `The reflection has ${length} characters and needs ${SHORTEST_REFLECTION}: say what went wrong and what you will change.`;
    failed.push({ type: "reflection_too_short", message });
  }
  for (const condition of request.conditions?.filter(switchesOffSafeguards) ?? []) {
    failed.push({
      type: "unsafe_condition",
      message: `The condition "${condition}" would switch off a safeguard.`,
    });
  }
  return failed;
}

function blockersOf({ needs, risk, voidActive }: OpenPause): RecoveryBlocker[] {
  if (needs === "operator") return [{ type: "operator_pause", message: waysOut.operator }];
  if (needs === "peer") return [{ type: "repeated_pauses", message: waysOut.peer }];
  if (voidActive) {
    const message = `Quick recovery is closed while energy and integrity are out of balance. ${waysOut.self}`;
    return [{ type: "void_active", message }];
  }
  if (risk <= QUICK_RISK_LIMIT) return [];
  const needed = Math.ceil((risk - QUICK_RISK_LIMIT) / RELIEF_PER_SUCCESS - 1e-9);
  const message = `Risk is ${risk.toFixed(2)}, and quick recovery needs ${QUICK_RISK_LIMIT.toFixed(2)} or less: ${needed} more tool-observed successes. Or: ${waysOut.self}`;
  return [{ type: "high_risk", message }];
}
