import type { Eisv } from "./eisv.ts";

export type Basin = "high" | "boundary" | "low";

/** One bad reading is enough for `low`; `high` needs every reading to be good. */
export function classifyBasin({ E, I, S, V }: Eisv, coherence: number, risk: number): Basin {
  const imbalance = Math.abs(V);
  if (I < 0.5 || coherence < 0.4 || imbalance > 0.3 || risk >= 0.7) return "low";
  const settled = E >= 0.6 && I >= 0.7 && S <= 0.25 && imbalance <= 0.15;
  return settled && coherence >= 0.45 && risk <= 0.45 ? "high" : "boundary";
}
