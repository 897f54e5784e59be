export type MarginLevel = "settling" | "comfortable" | "tight" | "warning" | "critical";
export type Edge = "risk" | "coherence" | "void" | "oscillation";
export type MarginScope = "all_edges" | "measured_edges_only";

/** Headroom before the nearest decision threshold. */
export type Margin = {
  readonly level: MarginLevel;
  /** Null unless the level calls for action. */
  readonly nearestEdge: Edge | null;
  /** Negative once the edge is crossed. */
  readonly distance: number | null;
  /** Null when edges were not compared: during warm-up, or once one is crossed. */
  readonly scope: MarginScope | null;
  readonly unmeasurableEdges: readonly Edge[];
};

export type MarginInput = {
  readonly checkIns: number;
  readonly risk: number;
  readonly coherence: number;
  /** See `coherenceBand`. Null leaves the coherence edge unmeasured until it is crossed. */
  readonly coherenceBand: number | null;
  readonly valence: number;
  readonly voidActive: boolean;
  readonly voidThreshold: number;
};

export const RISK_LIMIT = 0.7;
export const COHERENCE_LIMIT = 0.4;
const RISK_BAND = 0.15;
const CRITICAL_DEPTH = 0.1;
const NO_EDGES: readonly Edge[] = [];
const COHERENCE_EDGE: readonly Edge[] = ["coherence"];
const SETTLING: Margin = {
  level: "settling",
  nearestEdge: null,
  distance: null,
  scope: null,
  unmeasurableEdges: NO_EDGES,
};

export function assessMargin(input: MarginInput): Margin {
  const distances = {
    risk: RISK_LIMIT - input.risk,
    coherence: input.coherence - COHERENCE_LIMIT,
    void: input.voidActive ? -1 : input.voidThreshold - Math.abs(input.valence),
  };
  const measured = input.coherenceBand !== null;
  let edge: keyof typeof distances = "risk";
  const coherenceCounts = measured || distances.coherence < 0;
  if (coherenceCounts && distances.coherence < distances[edge]) edge = "coherence";
  if (distances.void < distances[edge]) edge = "void";
  const distance = distances[edge];

  if (distance < 0) return crossedMargin(-distance >= CRITICAL_DEPTH, edge, distance);
  if (input.checkIns < 3) return SETTLING;
  const bands = {
    risk: RISK_BAND,
    coherence: input.coherenceBand ?? 0,
    void: (input.voidThreshold * RISK_BAND) / RISK_LIMIT,
  };
  const tight = distance <= bands[edge];
  return {
    level: tight ? "tight" : "comfortable",
    nearestEdge: tight ? edge : null,
    distance,
    scope: measured ? "all_edges" : "measured_edges_only",
    unmeasurableEdges: measured ? NO_EDGES : COHERENCE_EDGE,
  };
}

/** The margin of a pause that one edge caused outright. */
export function criticalMargin(edge: Edge): Margin {
  return crossedMargin(true, edge, null);
}

/**
 * How near the coherence limit counts as tight. Null unless the history, all of one `role`, is
 * ten or more readings of behaviour: controller feedback has no meaningful distance to an edge.
 */
export function coherenceBand(role: string, history: readonly number[]): number | null {
  if (role !== "behavioral_update_consistency" || history.length < 10) return null;
  const older = history.slice(0, Math.floor(history.length / 2));
  return Math.max(0.03, (0.1 * older.reduce((sum, value) => sum + value, 0)) / older.length);
}

function crossedMargin(deeply: boolean, nearestEdge: Edge, distance: number | null): Margin {
  const level = deeply ? "critical" : "warning";
  return { level, nearestEdge, distance, scope: null, unmeasurableEdges: NO_EDGES };
}
