import type { FleetRow } from "@unitares/contracts";
import { read } from "../../api/client.ts";
import { downloadCsv } from "../../ui/download.ts";
import type { Selection } from "./selection.ts";

const PAGE = 200;

const columns: Readonly<Record<string, (row: FleetRow) => unknown>> = {
  agent_id: (row) => row.id,
  name: (row) => row.name,
  state: (row) => row.state,
  zone: (row) => row.zone,
  parent_agent_id: (row) => row.parent?.id,
  risk: (row) => row.risk,
  check_ins: (row) => row.checkIns,
  last_seen: (row) => new Date(row.lastSeenAt).toISOString(),
  reason: (row) => row.reason,
};

/** Pages by id, which never changes, so a busy fleet loses and repeats no row. */
export async function exportFleet(selection: Selection): Promise<void> {
  const all: FleetRow[] = [];
  for (let more = true; more; ) {
    const page = { sort: "id", descending: false, after: all.at(-1)?.id, limit: PAGE } as const;
    const { rows, total } = await read("fleetRows", { ...selection, ...page });
    all.push(...rows);
    more = total > rows.length;
  }
  const cells = all.map((row) => Object.values(columns).map((cell) => cell(row)));
  downloadCsv("unitares-fleet.csv", Object.keys(columns), cells);
}
