import { column, DIMENSIONS, type Eisv, mapDimensions } from "./eisv.ts";
import { mean } from "./numeric.ts";

type Matrix = readonly (readonly number[])[];

/** A cloud of states. The covariance's rows and columns are in the order of `DIMENSIONS`. */
export type Gaussian = { readonly centre: Eisv; readonly covariance: Matrix };

/** Added to each variance, so that an agent that never moves still has an invertible cloud. */
const RIDGE = 2e-6;

export function fitGaussian(states: readonly Eisv[]): Gaussian {
  const centre = mapDimensions((dimension) => mean(column(states, dimension)));
  const covariance = DIMENSIONS.map((a) =>
    DIMENSIONS.map((b) => {
      const products = states.map((state) => (state[a] - centre[a]) * (state[b] - centre[b]));
      return mean(products) + (a === b ? RIDGE : 0);
    }),
  );
  return { centre, covariance };
}

/** The Bhattacharyya coefficient: 1 for identical clouds, near 0 for clouds that are apart. */
export function gaussianOverlap(a: Gaussian, b: Gaussian): number {
  const offset = DIMENSIONS.map((dimension) => a.centre[dimension] - b.centre[dimension]);
  const pooled = cholesky(
    a.covariance.map((row, i) => row.map((value, j) => (value + (b.covariance[i]?.[j] ?? 0)) / 2)),
  );
  const whitened = solveLower(pooled, offset);
  const separate = logDeterminant(cholesky(a.covariance)) + logDeterminant(cholesky(b.covariance));
  const shapeGap = logDeterminant(pooled) - separate / 2;
  return Math.min(1, Math.exp(-dot(whitened, whitened) / 8 - shapeGap / 2));
}

/** The lower triangular factor, each row ending at its diagonal. */
function cholesky(matrix: Matrix): Matrix {
  const factor: number[][] = [];
  for (const [index, row] of matrix.entries()) {
    const entries = solveLower(factor, row);
    // The floor only matters for a covariance that was rounded for storage.
    const pivot = Math.max(RIDGE, (row[index] ?? 0) - dot(entries, entries));
    factor.push([...entries, Math.sqrt(pivot)]);
  }
  return factor;
}

function solveLower(factor: Matrix, values: readonly number[]): number[] {
  const solution: number[] = [];
  for (const [index, row] of factor.entries()) {
    solution.push(((values[index] ?? 0) - dot(solution, row)) / (row[index] ?? 1));
  }
  return solution;
}

function logDeterminant(factor: Matrix): number {
  return factor.reduce((sum, row, index) => sum + 2 * Math.log(row[index] ?? 1), 0);
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
