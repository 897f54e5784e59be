import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { FleetState } from "@unitares/contracts";
import { X } from "lucide-react";
import { useState } from "react";
import { read } from "../../api/client.ts";
import { useNames } from "../../api/names.ts";
import { nameOf, stateLooks } from "../../ui/agents.tsx";
import { SearchField } from "../../ui/fields.tsx";

export function AgentPicker({
  value,
  onChange,
}: {
  value: string | undefined;
  onChange: (agent: string | undefined) => void;
}) {
  const [search, setSearch] = useState<string>();
  const names = useNames(value ? [value] : []);
  const { data } = useQuery({
    queryKey: ["picker", search],
    queryFn: () =>
      read("fleetRows", {
        search: search?.trim(),
        states: Object.keys(stateLooks) as FleetState[],
        sort: "name",
        limit: 6,
      }),
    enabled: search !== undefined,
    placeholderData: keepPreviousData,
  });
  if (value) {
    return (
      <button type="button" title="Choose another agent" onClick={() => onChange(undefined)}>
        <bdi className="clip">{nameOf({ id: value, name: names[value] })}</bdi>
        <X />
      </button>
    );
  }
  return (
    <div className="picker">
      <SearchField label="Find an agent" value={search} onChange={setSearch} />
      {search && data && (
        <ul aria-label="Matching agents">
          {data.total === 0 && <li className="muted">No agent matches.</li>}
          {data.rows.map((row) => (
            <li key={row.id}>
              <button
                type="button"
                className="quiet"
                onClick={() => {
                  setSearch(undefined);
                  onChange(row.id);
                }}
              >
                <bdi className="clip">{nameOf(row)}</bdi> <code>{row.id.slice(0, 8)}</code>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
