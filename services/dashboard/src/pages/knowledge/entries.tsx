import type { Discovery, Staleness } from "@unitares/contracts";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { words } from "../../ui/format.ts";
import { Badge, Tags, type Tone } from "../../ui/layout.tsx";
import { Time } from "../../ui/time.tsx";

export const stalenessLooks: Readonly<Record<Staleness, { label: string; tone: Tone }>> = {
  healthy: { label: "Fresh", tone: "good" },
  aging: { label: "Aging", tone: "accent" },
  stale: { label: "Stale", tone: "warn" },
  candidate_for_archive: { label: "Due for archive", tone: "bad" },
};

export function Flags({ discovery: { staleness, severity, status } }: { discovery: Discovery }) {
  const { label, tone } = stalenessLooks[staleness];
  return (
    <>
      {(severity === "high" || severity === "critical") && (
        <Badge tone="bad">{words(severity)}</Badge>
      )}
      {status === "open" ? (
        <Badge tone={tone}>{label}</Badge>
      ) : (
        <Badge tone={status === "disputed" ? "warn" : "plain"}>{words(status)}</Badge>
      )}
    </>
  );
}

export function DiscoveryEntry({ discovery, lead }: { discovery: Discovery; lead?: ReactNode }) {
  const { id, summary, type, tags, updatedAt } = discovery;
  return (
    <li className="wraps">
      <div className="grow tight">
        <Link className="headline" to={`/knowledge/${id}`}>
          {summary}
        </Link>
        <div className="row muted">
          {lead ?? words(type)}
          <Tags tags={tags.slice(0, 6)} />
        </div>
      </div>
      <span className="row">
        <Flags discovery={discovery} />
        <small>
          <Time at={updatedAt} />
        </small>
      </span>
    </li>
  );
}
