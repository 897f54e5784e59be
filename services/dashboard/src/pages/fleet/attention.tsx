import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useNames } from "../../api/names.ts";
import { readQuery, useRead } from "../../api/queries.ts";
import { useWaiting } from "../../api/waiting.ts";
import { ReinstateAgent, ResumeAgent } from "../../ui/agent-actions.tsx";
import { AgentLink, type Named, StateBadge } from "../../ui/agents.tsx";
import { count, plural } from "../../ui/format.ts";
import { Badge, Card } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time, useNow } from "../../ui/time.tsx";
import { ActionLine } from "../approvals/proposal.tsx";

const STOPPED_SHOWN = 4;
const OTHERS_SHOWN = 2;
const SILENCE_MS = 30 * 60_000;

/** A few of each kind, so that a flood of one cannot hide another. */
export function Attention() {
  const { approvals, reviews, error, isKnown } = useWaiting();
  const stopped = useRead("fleetRows", { states: ["suspended", "paused"], limit: STOPPED_SHOWN });
  const quietSince = useNow(60_000) - SILENCE_MS;
  const { data: silent } = useQuery({
    ...readQuery("concerns", { concern: "silent", quietSince, limit: OTHERS_SHOWN }),
    placeholderData: keepPreviousData,
  });
  const names = useNames(reviews.first.map(({ agent }) => agent));
  const totals = [
    approvals.total > 0 && plural(approvals.total, "held action"),
    reviews.label && `${reviews.label} to review`,
    stopped.data?.total && `${count(stopped.data.total)} stopped`,
    silent?.total && `${count(silent.total)} silent`,
  ].filter(Boolean);

  return (
    <Card title="Needs attention" aside={totals.join(" · ")} flush>
      <Loaded query={stopped}>
        {({ rows }) => (
          <ul className="list attention">
            {error && (
              <li className="failure">Held actions or reviews may be missing. {error.message}</li>
            )}
            {totals.length === 0 && isKnown && !error && (
              <li className="good">
                <CircleCheck className="toned" /> Nothing is waiting for you.
              </li>
            )}
            {approvals.first.slice(0, OTHERS_SHOWN).map((held) => (
              <Item
                key={held.id}
                kind={<Badge tone="accent">Approval</Badge>}
                agent={{ id: held.agent_id, name: held.agent_name }}
                why={<ActionLine proposal={held.proposal} />}
                at={held.opened_at}
              >
                <Link className="button" to={`/approvals?id=${held.id}`}>
                  Decide
                </Link>
              </Item>
            ))}
            {reviews.first.slice(0, OTHERS_SHOWN).map(({ id, agent, issue, openedAt }) => (
              <Item
                key={id}
                kind={<Badge tone="accent">Review</Badge>}
                agent={{ id: agent, name: names[agent] }}
                why={issue}
                at={openedAt}
              >
                <Link className="button" to={`/reviews/${id}`}>
                  Rule
                </Link>
              </Item>
            ))}
            {rows.map((row) => (
              <Item
                key={row.id}
                kind={<StateBadge state={row.state} />}
                agent={row}
                why={row.reason}
                at={row.lastSeenAt}
              >
                {row.state === "paused" && <ResumeAgent agent={row} />}
                {row.state === "suspended" && row.needs && <ReinstateAgent agent={row} />}
              </Item>
            ))}
            {silent?.agents.map((agent) => (
              <Item
                key={agent.id}
                kind={<Badge tone="warn">Silent</Badge>}
                agent={agent}
                why="This resident has stopped checking in."
                at={agent.lastSeenAt}
              />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

interface ItemProps {
  readonly kind: ReactNode;
  readonly agent: Named;
  readonly why: ReactNode;
  readonly at: number | string;
  readonly children?: ReactNode;
}

function Item({ kind, agent, why, at, children }: ItemProps) {
  return (
    <li className="item">
      <span>{kind}</span>
      <span className="clip">
        <AgentLink {...agent} />
      </span>
      <span className="why clip" title={typeof why === "string" ? why : undefined}>
        {why}
      </span>
      <small className="wide-only">
        <Time at={at} />
      </small>
      <span className="act">{children}</span>
    </li>
  );
}
