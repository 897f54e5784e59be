import type { AgentProfile, AgentStanding, FleetRow } from "@unitares/contracts";
import { SearchX } from "lucide-react";
import { Link, useParams } from "react-router";
import { useRead } from "../../api/queries.ts";
import { PauseAgent, ReinstateAgent, ResumeAgent, SuspendAgent } from "../../ui/agent-actions.tsx";
import { nameOf, StateBadge } from "../../ui/agents.tsx";
import { Notice, Page } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { Details, Lineage } from "./details.tsx";
import { Evidence, Interventions } from "./evidence.tsx";
import { Reliability } from "./reliability.tsx";
import { StateCharts } from "./state-charts.tsx";
import { Timeline } from "./timeline.tsx";

const FLEET = ["Fleet", "/"] as const;

export function AgentPage() {
  const agent = useParams().id ?? "";
  const query = useRead("profile", { agent });
  if (query.data) return <Agent profile={query.data} />;
  return (
    <Page title="Agent" parent={FLEET}>
      <Loaded query={query}>{() => <Empty icon={SearchX} title="No agent has this id" />}</Loaded>
    </Page>
  );
}

function Agent({ profile }: { profile: AgentProfile }) {
  const agent = profile.id;
  const standing = useRead("standing", { agent }).data ?? undefined;
  const row = useRead("fleetRows", { id: agent }).data?.rows[0];
  return (
    <Page
      title={nameOf(profile)}
      parent={FLEET}
      badges={row && <StateBadge state={row.state} />}
      actions={standing && <Controls agent={profile} standing={standing} row={row} />}
    >
      {standing && <Standing standing={standing} state={row?.state} agent={agent} />}
      <div className="columns">
        <div className="stack">
          <StateCharts agent={agent} />
          <Interventions agent={agent} />
          <Timeline agent={agent} />
        </div>
        <div className="stack">
          <Evidence agent={agent} />
          <Reliability agent={agent} />
          <Details profile={profile} standing={standing} />
          <Lineage profile={profile} />
        </div>
      </div>
    </Page>
  );
}

interface ControlsProps {
  readonly agent: AgentProfile;
  readonly standing: AgentStanding;
  /** Absent while the database is down, when an agent must still be stoppable. */
  readonly row: FleetRow | undefined;
}

function Controls({ agent, standing: { paused, stopped }, row }: ControlsProps) {
  const isAncestors = row?.state === "suspended" && !row.needs;
  if (isAncestors) return null;
  if (row ? row.state === "suspended" : stopped === "suspended")
    return <ReinstateAgent agent={agent} />;
  const isPaused = row ? row.state === "paused" : paused && !stopped;
  return (
    <>
      {isPaused ? <ResumeAgent agent={agent} /> : <PauseAgent agent={agent} />}
      <SuspendAgent agent={agent} />
    </>
  );
}

const lifters = {
  self: "It can resume itself with a reflection. So can a peer review, or an operator.",
  peer: "A peer review or an operator can resume it.",
  operator: "Only an operator can lift this.",
} as const;

function Standing({
  standing,
  state,
  agent,
}: {
  standing: AgentStanding;
  state: FleetRow["state"] | undefined;
  agent: string;
}) {
  const { lastVerdict: verdict } = standing;
  const review = useRead("reviews", { agent, limit: 5 }).data?.reviews.find(
    (each) => each.agent === agent && !each.resolution && !each.failure,
  );
  const reviewLink = review && <Link to={`/reviews/${review.id}`}>A review is open.</Link>;
  if (standing.paused) {
    return (
      <Notice tone={state === "suspended" ? "severe" : "bad"} title={standing.reason}>
        <p>
          Stopped <Time at={standing.pausedAt} />. {lifters[standing.needs]} {reviewLink}
        </p>
      </Notice>
    );
  }
  if (state !== "guided" || !verdict?.reason) return null;
  return (
    <Notice tone="warn" title={verdict.reason}>
      <p>
        {verdict.unenforced && "Its zone is in observe mode, or it would be paused. "}
        It was told: {verdict.guidance} {reviewLink}
      </p>
    </Notice>
  );
}
