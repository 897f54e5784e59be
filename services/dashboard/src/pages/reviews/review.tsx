import type { Review, TranscriptEntry } from "@unitares/contracts";
import { Check, SearchX, X } from "lucide-react";
import { useParams } from "react-router";
import { isAgentId, useNames } from "../../api/names.ts";
import { useRead } from "../../api/queries.ts";
import { Action } from "../../ui/action.tsx";
import { AgentLink } from "../../ui/agents.tsx";
import { Json } from "../../ui/code.tsx";
import { words } from "../../ui/format.ts";
import { Badge, Bullets, Card, Facts, Notice, Page } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { isOpen, PhaseBadge } from "./phase.tsx";

export function ReviewPage() {
  const id = useParams().id ?? "";
  const query = useRead("review", { id });
  const { data } = query;
  return (
    <Page
      title={`Review ${id}`}
      parent={["Reviews", "/reviews"]}
      badges={data && <PhaseBadge review={data} />}
      actions={data && isOpen(data) && <Ruling review={data} />}
    >
      <Loaded query={query}>
        {(review) =>
          review ? (
            <Transcript review={review} />
          ) : (
            <Empty icon={SearchX} title="No review has this id" />
          )
        }
      </Loaded>
    </Page>
  );
}

function Transcript({ review }: { review: Review }) {
  const { agent, transcript, pause, route, resolution, execution, failure } = review;
  const names = useNames([agent, route?.peer ?? "", ...transcript.map(({ author }) => author)]);
  const speaker = (id: string) =>
    isAgentId(id) ? <AgentLink id={id} name={names[id]} /> : <bdi className="agent">{id}</bdi>;
  return (
    <div className="columns">
      <div className="stack">
        <Card title="Issue">
          <p className="prose">{review.issue}</p>
        </Card>
        <ol className="stack" aria-label="Transcript">
          {[...transcript.entries()].map(([turn, entry]) => (
            <li key={turn} className={entry.role === "requester" ? "card" : "card reply"}>
              <header>
                <span>
                  {speaker(entry.author)}{" "}
                  <span className="muted">
                    {entry.role} · {entry.step}
                  </span>
                </span>
                <span className="row">
                  <Stance entry={entry} />
                  <small>
                    <Time at={entry.at} />
                  </small>
                </span>
              </header>
              <Statement statement={entry.statement} />
            </li>
          ))}
        </ol>
        {resolution && (
          <Notice tone="good" title="Resolved">
            <p>{execution?.detail}</p>
            <Bullets of={resolution.conditions} />
          </Notice>
        )}
        {failure && (
          <Notice tone="plain" title="The review failed">
            <p>{failure.detail}</p>
          </Notice>
        )}
      </div>
      <Card title="Details">
        <Facts
          of={{
            Agent: speaker(agent),
            "Paused for": pause?.reason,
            "Opened by":
              review.trigger === "request"
                ? "The agent"
                : "The server, as its confidence and results disagree",
            "Sent to": route && (route.peer ? speaker(route.peer) : words(route.to)),
            Because: route?.reason,
            Round: review.round || undefined,
            Opened: <Time at={review.openedAt} />,
            Expires: isOpen(review) && <Time at={review.deadline} />,
          }}
        />
      </Card>
    </div>
  );
}

function Stance({ entry: { statement, role } }: { entry: TranscriptEntry }) {
  if (statement.agrees === undefined || role === "requester") return null;
  return statement.agrees ? <Badge tone="good">Agrees</Badge> : <Badge tone="bad">Disagrees</Badge>;
}

function Statement({ statement }: Pick<TranscriptEntry, "statement">) {
  const { reasoning, rootCause, concerns, conditions, observedMetrics } = statement;
  return (
    <div className="card-body">
      {reasoning && <p className="prose">{reasoning}</p>}
      <Facts
        of={{
          "Root cause": rootCause,
          Concerns: concerns?.length ? <Bullets of={concerns} /> : undefined,
          Conditions: conditions?.length ? <Bullets of={conditions} /> : undefined,
          Observed: observedMetrics && <Json value={observedMetrics} />,
        }}
      />
    </div>
  );
}

function Ruling({ review: { id: session_id, transcript, pause } }: { review: Review }) {
  const proposed = transcript.findLast(({ statement }) => statement.conditions?.length)?.statement
    .conditions;
  return (
    <>
      <Action
        needs="approver"
        icon={X}
        kind="danger"
        label="Reject"
        title="Reject this review?"
        effect={
          pause
            ? "The agent stays paused, and only an operator can then resume it."
            : "The review closes."
        }
        done="The review is rejected"
        call={(reasoning) => [
          "dialectic",
          { action: "rule", session_id, agrees: false, reasoning },
        ]}
      />
      <Action
        needs="approver"
        icon={Check}
        kind="primary"
        label="Approve"
        title="Approve this review?"
        effect={
          pause
            ? "The agent resumes on probation, under these conditions."
            : "These conditions then bind the agent."
        }
        fields={
          <label className="field">
            Conditions, one to a line
            <textarea name="conditions" rows={3} defaultValue={proposed?.join("\n")} />
            <small>
              Enforced forms: “reduce complexity to 0.4”, “set risk to 0.5”, “monitor for 8 hours”.
            </small>
          </label>
        }
        done="The review is approved"
        call={(reasoning, field) => [
          "dialectic",
          {
            action: "rule",
            session_id,
            agrees: true,
            reasoning,
            proposed_conditions: field("conditions").split(/\s*\n\s*/),
          },
        ]}
      />
    </>
  );
}
