import type { FleetSort, ReadInput } from "@unitares/contracts";
import { isAgentId } from "../../api/names.ts";
import { stateLooks, zoneNames } from "../../ui/agents.tsx";
import { useParameters } from "../../ui/use-parameters.ts";

export type Selection = Omit<ReadInput<"fleetRows">, "offset" | "after" | "limit">;

/** For each order, whether the first click puts the greatest first. */
const startsDescending: Readonly<Record<Exclude<FleetSort, "id">, boolean>> = {
  state: false,
  name: false,
  zone: false,
  risk: true,
  checkIns: true,
  lastSeen: true,
};
export type Order = keyof typeof startsDescending;

export function useSelection() {
  const parameters = useParameters();
  const state = parameters.oneOf("state", stateLooks);
  const sort = parameters.oneOf("sort", startsDescending) ?? "state";
  const isReversed = parameters.text("reversed") !== undefined;
  const lineage = parameters.text("lineage") ?? "";
  const selection: Selection = {
    search: parameters.text("q")?.trim(),
    states: state && [state],
    zone: parameters.oneOf("zone", zoneNames),
    lineage: isAgentId(lineage) ? lineage : undefined,
    sort,
    descending: startsDescending[sort] !== isReversed,
  };
  const sortBy = (order: Order) =>
    parameters.set({ sort: order, reversed: order === sort && !isReversed ? "1" : undefined });
  return { selection, state, parameters, sortBy };
}
