import { useMutation } from "@tanstack/react-query";
import type { FleetCount, FleetState } from "@unitares/contracts";
import { Download, X } from "lucide-react";
import { useNames } from "../../api/names.ts";
import { useRead } from "../../api/queries.ts";
import { nameOf, stateLooks, zoneNames } from "../../ui/agents.tsx";
import { SearchField, Select } from "../../ui/fields.tsx";
import { count } from "../../ui/format.ts";
import { Page, Stat } from "../../ui/layout.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { HaltFleet } from "../approvals/halt.tsx";
import { Attention } from "./attention.tsx";
import { exportFleet } from "./export.ts";
import { FirstAgent } from "./first-agent.tsx";
import { useSelection } from "./selection.ts";
import { FleetTable } from "./table.tsx";

type Counts = { readonly counts: readonly FleetCount[] };

export function FleetPage() {
  const query = useRead("fleetCounts", {});
  return (
    <Page title="Fleet" actions={<HaltFleet />}>
      <Loaded query={query}>
        {(counts) =>
          counts.length === 0 ? (
            <FirstAgent />
          ) : (
            <>
              <Attention />
              <StateCounts counts={counts} />
              <section className="card" aria-label="Agents">
                <Filters counts={counts} />
                <FleetTable />
              </section>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

const total = (counts: readonly FleetCount[]) =>
  count(counts.reduce((sum, { agents }) => sum + agents, 0));

function StateCounts({ counts }: Counts) {
  const { selection, state: chosen, parameters } = useSelection();
  const inZone = counts.filter(({ zone }) => zone === (selection.zone ?? zone));
  const tile = (state: FleetState | undefined) => {
    const counted = inZone.filter((each) =>
      state ? each.state === state : each.state !== "archived",
    );
    if (state === "archived" && counted.length === 0) return null;
    return (
      <button
        type="button"
        key={state ?? "all"}
        aria-pressed={state === chosen}
        onClick={() => parameters.set({ state: state === chosen ? undefined : state })}
      >
        <Stat label="Agents" {...(state && stateLooks[state])} value={total(counted)} />
      </button>
    );
  };
  return (
    <div className="stats">
      {[undefined, ...(Object.keys(stateLooks) as FleetState[])].map(tile)}
    </div>
  );
}

function Filters({ counts }: Counts) {
  const { selection, parameters } = useSelection();
  const { lineage } = selection;
  const names = useNames(lineage ? [lineage] : []);
  const exporting = useMutation({ mutationFn: exportFleet });
  const zones = Object.entries(zoneNames).map(([zone, name]) => [
    zone,
    `${name} (${total(counts.filter((each) => each.zone === zone && each.state !== "archived"))})`,
  ]);
  return (
    <header>
      <div className="row grow">
        <SearchField
          label="Search by name or id"
          value={parameters.text("q")}
          onChange={(q) => parameters.set({ q })}
        />
        <Select<string>
          label="Zone"
          all="All zones"
          choices={Object.fromEntries(zones)}
          value={selection.zone}
          onChange={(zone) => parameters.set({ zone })}
        />
        {lineage && (
          <button type="button" onClick={() => parameters.set({ lineage: undefined })}>
            <span className="clip">
              Lineage of <bdi>{nameOf({ id: lineage, name: names[lineage] })}</bdi>
            </span>
            <X />
          </button>
        )}
        <button
          type="button"
          className="last"
          disabled={exporting.isPending}
          onClick={() => exporting.mutate(selection)}
        >
          <Download /> Export CSV
        </button>
      </div>
      <Failure error={exporting.error} />
    </header>
  );
}
