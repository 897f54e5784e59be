import type { Finding } from "./history.ts";

/** A projection's rows at one moment, and how far they reached in each partition. */
export interface ProjectionCopy {
  readonly name: string;
  readonly sequences: readonly number[];
  /** Each row as `<table> <text>`. */
  readonly rows: readonly string[];
}

export interface ProjectionPair {
  readonly live: ProjectionCopy;
  readonly rebuilt: ProjectionCopy;
}

export function checkProjections(pairs: readonly ProjectionPair[]): Finding {
  return {
    invariant: "Rebuilt projections equal live ones",
    examined: pairs.reduce((sum, { live }) => sum + live.rows.length, 0),
    unit: "rows",
    violations: pairs.flatMap(differences),
  };
}

function differences({ live, rebuilt }: ProjectionPair): string[] {
  const surplus = new Map<string, number>();
  for (const row of live.rows) surplus.set(row, (surplus.get(row) ?? 0) + 1);
  for (const row of rebuilt.rows) surplus.set(row, (surplus.get(row) ?? 0) - 1);
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([row, count]) => {
      const side = count > 0 ? "live" : "rebuilt";
      return `At commits ${live.sequences.join(", ")} only the ${side} ${live.name} has ${row}`;
    });
}
