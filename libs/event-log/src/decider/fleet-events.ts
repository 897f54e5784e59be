import type { Envelope } from "@unitares/contracts";
import { defineTable, type ReadonlyState, type State } from "./state.ts";

export type FleetEvent = Pick<Envelope, "type" | "v" | "key" | "data">;

const originals = defineTable<FleetEvent>("$fleet-events");
const counts = defineTable<number>("$fleet-count");

/** How many of this service's fleet events have taken effect in this partition. */
export function fleetEventCount(state: ReadonlyState): number {
  return state.get(counts, "") ?? 0;
}

/** Only partition 0 keeps the events, for the others to copy. They are numbered from 1. */
export function fleetEvent(state: ReadonlyState, number: number): FleetEvent | undefined {
  return state.get(originals, String(number));
}

export function countFleetEvent({ type, v, key, data }: Envelope, state: State): void {
  const number = fleetEventCount(state) + 1;
  state.set(counts, "", number);
  if (state.partition === 0) state.set(originals, String(number), { type, v, key, data });
}
