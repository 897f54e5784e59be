import type { AgentProfile, AgentStanding, FleetRow } from "@unitares/contracts";
import { Link } from "react-router";
import { useRead } from "../../api/queries.ts";
import { AgentLink, StateBadge, zoneNames } from "../../ui/agents.tsx";
import { CopyButton } from "../../ui/code.tsx";
import { count, fixed, words } from "../../ui/format.ts";
import { Card, Facts, Tags } from "../../ui/layout.tsx";
import { Time } from "../../ui/time.tsx";

export function Details({
  profile,
  standing,
}: {
  profile: AgentProfile;
  standing: AgentStanding | undefined;
}) {
  const { id, tags } = profile;
  const gate = useRead("gateStanding", { agent: id }).data;
  return (
    <Card title="Details">
      <Facts
        of={{
          Id: (
            <span className="identifier">
              <code className="clip">{id}</code>
              <CopyButton text={id} label="Copy the id" />
            </span>
          ),
          Zone: `${zoneNames[gate?.zone ?? profile.zone]}${gate?.mode === "observe" ? ", observe mode" : ""}`,
          Model: profile.modelType,
          "Spawned for": profile.spawnReason,
          Tags: tags.length > 0 && <Tags tags={tags} />,
          Notes: profile.notes,
          "Check-ins": count(profile.checkIns),
          Strikes: standing?.strikes || undefined,
          Probation: standing?.probation
            ? `${standing.probation} observed successes to go`
            : undefined,
          "Gated actions": gate && count(gate.actions),
          Trust: gate && fixed(gate.trust),
          Certificate: gate && words(gate.certificate),
          Onboarded: <Time at={profile.onboardedAt} />,
          "Last seen": <Time at={profile.lastSeenAt} />,
        }}
      />
    </Card>
  );
}

const RELATIVES_SHOWN = 30;

export function Lineage({ profile: { id, root } }: { profile: AgentProfile }) {
  const { data } = useRead("fleetRows", { lineage: root, limit: RELATIVES_SHOWN });
  if (!data || data.total < 2) return null;
  const shown = new Set(data.rows.map((row) => row.id));
  const children = Map.groupBy(data.rows, ({ parent }) =>
    parent && shown.has(parent.id) ? parent.id : "",
  );
  const branch = (rows: readonly FleetRow[] | undefined) =>
    rows && (
      <ul className="tree">
        {rows.map((row) => (
          <li key={row.id}>
            <div className="spread" aria-current={row.id === id}>
              <span className="clip">
                <AgentLink {...row} />
              </span>
              <StateBadge state={row.state} />
            </div>
            {branch(children.get(row.id))}
          </li>
        ))}
      </ul>
    );
  return (
    <Card
      title="Lineage"
      aside={<Link to={`/?lineage=${root}`}>All {count(data.total)} in the fleet</Link>}
    >
      {branch(children.get(""))}
    </Card>
  );
}
