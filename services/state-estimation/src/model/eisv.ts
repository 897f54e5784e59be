/** Energy, integrity and entropy, each in 0..1. */
export type Eis = { readonly E: number; readonly I: number; readonly S: number };

/** A point of the state space. Valence, in -1..1, is the imbalance of energy over integrity. */
export type Eisv = Eis & { readonly V: number };

export type Dimension = keyof Eisv;
export const DIMENSIONS = ["E", "I", "S", "V"] as const satisfies readonly Dimension[];

export type RiskVerdict = "safe" | "caution" | "high-risk";

export function mapDimensions(value: (dimension: Dimension) => number): Eisv {
  return { E: value("E"), I: value("I"), S: value("S"), V: value("V") };
}

export function column(states: readonly Eisv[], dimension: Dimension): number[] {
  return states.map((state) => state[dimension]);
}

export function manhattanDistance(a: Eisv, b: Eisv): number {
  return Math.abs(a.E - b.E) + Math.abs(a.I - b.I) + Math.abs(a.S - b.S) + Math.abs(a.V - b.V);
}

export function euclideanDistance(a: Eisv, b: Eisv): number {
  return Math.sqrt((a.E - b.E) ** 2 + (a.I - b.I) ** 2 + (a.S - b.S) ** 2 + (a.V - b.V) ** 2);
}
