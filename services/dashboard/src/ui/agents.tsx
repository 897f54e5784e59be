import type { FleetState, Zone } from "@unitares/contracts";
import { Link } from "react-router";
import { fixed } from "./format.ts";
import { Badge, type Tone } from "./layout.tsx";

export const stateLooks: Readonly<Record<FleetState, { label: string; tone: Tone }>> = {
  suspended: { label: "Suspended", tone: "severe" },
  paused: { label: "Paused", tone: "bad" },
  guided: { label: "Guided", tone: "warn" },
  healthy: { label: "Healthy", tone: "good" },
  new: { label: "New", tone: "accent" },
  archived: { label: "Archived", tone: "plain" },
};

export const zoneNames: Readonly<Record<Zone, string>> = {
  development: "Development",
  staging: "Staging",
  production: "Production",
  sandbox: "Sandbox",
};

export interface Named {
  readonly id: string;
  readonly name?: string | null | undefined;
}

export const nameOf = ({ id, name }: Named) => name || id.slice(0, 8);

export function StateBadge({ state }: { state: FleetState }) {
  return <Badge tone={stateLooks[state].tone}>{stateLooks[state].label}</Badge>;
}

export function AgentLink(agent: Named) {
  return (
    <Link className="agent" to={`/agents/${agent.id}`} title={`${nameOf(agent)}\n${agent.id}`}>
      <bdi>{nameOf(agent)}</bdi>
    </Link>
  );
}

const [WIDTH, HEIGHT] = [88, 22];

/** Risk from 0 to 1, on one scale for every row, so that rows can be compared. */
export function Sparkline({ trail, state }: { trail: readonly number[]; state: FleetState }) {
  const [first] = trail;
  if (first === undefined) return null;
  const risks = trail.length > 1 ? trail : [first, first];
  const points = risks
    .map(
      (risk, place) =>
        `${(WIDTH * place) / (risks.length - 1)},${HEIGHT - 1 - (HEIGHT - 2) * risk}`,
    )
    .join(" ");
  return (
    <svg
      className={`sparkline ${stateLooks[state].tone}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Risk went from ${fixed(first)} to ${fixed(trail.at(-1))}`}
    >
      <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} />
      <polyline points={points} />
    </svg>
  );
}
