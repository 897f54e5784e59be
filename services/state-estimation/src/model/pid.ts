import { clamp, mix } from "./numeric.ts";

/** A value steered by a PID controller, with that controller's memory. */
export type Steered = { readonly value: number; readonly integral: number; readonly error: number };
export type SteeringRange = { readonly start: number; readonly low: number; readonly high: number };

export function atRest({ start }: SteeringRange): Steered {
  return { value: start, integral: 0, error: 0 };
}

/** `damping` scales the derivative term. The integral restarts when the error changes sign. */
export function steer(
  from: Steered,
  error: number,
  damping: number,
  range: SteeringRange,
): Steered {
  const integral = clamp((error * from.error < 0 ? 0 : from.integral) + error, -0.1, 0.1);
  const correction = 0.05 * error + 0.005 * integral + 0.1 * damping * (error - from.error);
  return { value: clamp(from.value + correction, range.low, range.high), integral, error };
}

/** Moves 1% of the way back to the start. */
export function relax({ value, integral, error }: Steered, { start }: SteeringRange): Steered {
  return { value: mix(value, start, 0.01), integral, error };
}
