import { keepPreviousData, useQueries, useQuery } from "@tanstack/react-query";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import type { FleetRow } from "@unitares/contracts";
import { ArrowDown, ArrowUp, CornerDownRight, SearchX } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState } from "react";
import { Link } from "react-router";
import { readQuery } from "../../api/queries.ts";
import { AgentLink, nameOf, Sparkline, StateBadge, zoneNames } from "../../ui/agents.tsx";
import { count, fixed } from "../../ui/format.ts";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import { type Order, useSelection } from "./selection.ts";

const ROW_HEIGHT = 42;
const PAGE = 100;
const SETTLING_MS = 80;

const columns: readonly { label: string; order?: Order; className: string }[] = [
  { label: "Agent", order: "name", className: "c-name" },
  { label: "State", order: "state", className: "c-state" },
  { label: "Risk", order: "risk", className: "c-risk" },
  { label: "Why", className: "c-why" },
  { label: "Zone", order: "zone", className: "c-zone" },
  { label: "Check-ins", order: "checkIns", className: "c-count" },
  { label: "Last seen", order: "lastSeen", className: "c-seen" },
];

/** The server sorts and filters. Only the rows in view are fetched and drawn, at any fleet size. */
export function FleetTable() {
  const { selection, sortBy, parameters } = useSelection();
  const pageQuery = (page: number) =>
    readQuery("fleetRows", { ...selection, offset: page * PAGE, limit: PAGE });
  const first = useQuery({ ...pageQuery(0), placeholderData: keepPreviousData });
  const total = first.data?.total ?? 0;

  const [body, top] = useTopOf();
  const virtualizer = useWindowVirtualizer({
    count: total,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
    scrollMargin: top,
    useFlushSync: false,
  });
  const shown = virtualizer.getVirtualItems().map(({ index }) => index);
  // The two pages nearest the view. Dragging the scroll bar passes many, and asks for none of them.
  const middle = shown[shown.length >> 1] ?? 0;
  const nearest = useSettled(Math.round(middle / PAGE), SETTLING_MS);
  const pages = [nearest - 1, nearest].filter((page) => page > 0 && page * PAGE < total);
  const later = useQueries({ queries: pages.map(pageQuery) });
  const rowAt = (index: number) =>
    (index < PAGE ? first : later[pages.indexOf(Math.floor(index / PAGE))])?.data?.rows[
      index % PAGE
    ];

  const clear = () =>
    parameters.set({ q: undefined, state: undefined, zone: undefined, lineage: undefined });
  const Arrow = selection.descending ? ArrowDown : ArrowUp;
  const direction = selection.descending ? "descending" : "ascending";
  const keys = new Set<string>();
  return (
    <Loaded query={first}>
      {() =>
        total === 0 ? (
          <Empty icon={SearchX} title="No agent matches">
            <button type="button" onClick={clear}>
              Clear the filters
            </button>
          </Empty>
        ) : (
          <table className="fleet flush" aria-label="Agents" aria-rowcount={total + 1}>
            <thead>
              <tr aria-rowindex={1}>
                {columns.map(({ label, order, className }) => (
                  <th
                    key={label}
                    className={className}
                    aria-sort={order === selection.sort ? direction : undefined}
                  >
                    {order ? (
                      <button type="button" onClick={() => sortBy(order)}>
                        {label}
                        {order === selection.sort && <Arrow className="sorted" />}
                      </button>
                    ) : (
                      label
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody ref={body}>
              <Gap rows={shown[0] ?? 0} />
              {shown.map((index) => {
                const row = rowAt(index);
                // Pages are read apart, so an agent that has just moved can be on two of them.
                if (!row || keys.has(row.id)) return <Placeholder key={index} />;
                keys.add(row.id);
                return <Row key={row.id} row={row} index={index} />;
              })}
              <Gap rows={total - 1 - (shown.at(-1) ?? -1)} />
            </tbody>
          </table>
        )
      }
    </Loaded>
  );
}

function useTopOf() {
  const element = useRef<HTMLTableSectionElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = () =>
      setTop(Math.round((element.current?.getBoundingClientRect().top ?? 0) + scrollY));
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return [element, top] as const;
}

function Gap({ rows }: { rows: number }) {
  return rows > 0 ? <tr style={{ height: rows * ROW_HEIGHT }} /> : null;
}

function Placeholder() {
  return (
    <tr>
      {columns.map(({ className }) => (
        <td key={className} className={className}>
          <span className="placeholder" />
        </td>
      ))}
    </tr>
  );
}

const Row = memo(function Row({ row, index }: { row: FleetRow; index: number }) {
  const { parent, state } = row;
  return (
    <tr aria-rowindex={index + 2}>
      <td>
        <AgentLink {...row} />
        {parent && (
          <Link className="parent" to={`/?lineage=${row.root}`} title="Show this lineage">
            <CornerDownRight />
            <bdi>{nameOf(parent)}</bdi>
          </Link>
        )}
      </td>
      <td>
        <StateBadge state={state} />
      </td>
      <td>
        <span className="risk figure">
          {fixed(row.risk)}
          <Sparkline trail={row.trail} state={state} />
        </span>
      </td>
      <td className="c-why muted" title={row.reason ?? undefined}>
        {row.reason}
      </td>
      <td className="c-zone muted">{zoneNames[row.zone]}</td>
      <td className="c-count figure">{count(row.checkIns)}</td>
      <td className="c-seen muted">
        <Time at={row.lastSeenAt} />
      </td>
    </tr>
  );
});
