/** Headroom for resuming a paused agent. Coherence has no say in it. */
export type RecoveryMargin = {
  readonly schema: "recovery.margin.v2";
  readonly level: "unknown" | "critical" | "tight" | "comfortable";
  readonly nearestEdge: "void_active" | "risk_score" | "no_risk_authority";
  readonly distance: number | null;
};

export const RECOVERY_RISK_LIMIT = 0.65;
const TIGHT_FROM = 0.5;

/** `risk` is the one behind the latest verdict, or null if there has been none. */
export function recoveryMargin(risk: number | null, voidActive: boolean): RecoveryMargin {
  const schema = "recovery.margin.v2";
  if (voidActive) return { schema, level: "critical", nearestEdge: "void_active", distance: null };
  if (risk === null) {
    return { schema, level: "unknown", nearestEdge: "no_risk_authority", distance: null };
  }
  const distance = RECOVERY_RISK_LIMIT - risk;
  return { schema, level: levelOf(risk), nearestEdge: "risk_score", distance };
}

function levelOf(risk: number): RecoveryMargin["level"] {
  if (risk > RECOVERY_RISK_LIMIT) return "critical";
  return risk >= TIGHT_FROM ? "tight" : "comfortable";
}
