import type { HistoryEntry } from "@unitares/contracts";
import { Link } from "react-router";
import { isAgentId, useNames } from "../../api/names.ts";
import { AgentLink } from "../../ui/agents.tsx";
import { stamp, words } from "../../ui/format.ts";
import { Time } from "../../ui/time.tsx";
import { gistOf } from "./gist.ts";

export function EventList({
  events,
  withAgents,
}: {
  events: readonly HistoryEntry[];
  withAgents?: boolean;
}) {
  const names = useNames(withAgents ? events.map(({ key }) => key) : []);
  return (
    <ol className="list events">
      {events.map((event) => {
        const { id, type, key, at, by, data } = event;
        const operator = by?.operator ?? (data as { operator?: string }).operator;
        const { text, tone } = gistOf(event);
        return (
          <li key={id}>
            <Link className={`key ${tone}`} to={`/audit/${id}`}>
              <span className="clip">{words(type)}</span>
            </Link>
            {withAgents && (
              <span className="about clip">
                {isAgentId(key) ? (
                  <AgentLink id={key} name={names[key]} />
                ) : (
                  <span className="muted">{key}</span>
                )}
              </span>
            )}
            <span className="gist clip muted">
              {operator && <bdi className="tag">{operator}</bdi>} {text}
            </span>
            <small>
              {withAgents ? (
                <time className="figure" dateTime={at} title={at}>
                  {stamp(at)}
                </time>
              ) : (
                <Time at={at} />
              )}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
