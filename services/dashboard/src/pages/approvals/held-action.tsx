import type { ApprovalRecord, ApprovalStatus, Decided, Explanation } from "@unitares/contracts";
import { Check, X } from "lucide-react";
import { Link } from "react-router";
import { useSession, useTool } from "../../api/queries.ts";
import { Action } from "../../ui/action.tsx";
import { AgentLink } from "../../ui/agents.tsx";
import { Json, Verbatim } from "../../ui/code.tsx";
import { fixed, words } from "../../ui/format.ts";
import { Badge, Bar, Card, Facts, type Tone } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { objectOf } from "./proposal.tsx";

const tones: Readonly<Record<ApprovalStatus, Tone>> = {
  pending: "accent",
  approved: "good",
  used: "good",
  denied: "bad",
  expired: "plain",
};

export function StatusBadge({ status }: { status: ApprovalStatus }) {
  return <Badge tone={tones[status]}>{words(status)}</Badge>;
}

export function HeldAction({ held }: { held: ApprovalRecord }) {
  const { proposal, status } = held;
  const isPending = status === "pending";
  return (
    <div className="stack">
      <Card
        title="The action"
        aside={isPending ? <Ruling held={held} /> : <StatusBadge status={status} />}
      >
        <Verbatim>{`${proposal.action_type}  ${objectOf(proposal)}`}</Verbatim>
        <Facts
          of={{
            Agent: <AgentLink id={held.agent_id} name={held.agent_name} />,
            Zone: words(held.zone),
            "It says": proposal.description,
            Held: <Time at={held.opened_at} />,
            Expires: (isPending || status === "approved") && <Time at={held.expires_at} />,
            "Decided by": held.decided_by,
            Reason: held.reason,
          }}
        />
        {/* An approval covers every field, so none is hidden while it can still be given. */}
        <details open={isPending}>
          <summary>The whole proposal, with secrets masked</summary>
          <Json value={{ ...proposal, action_id: undefined, created_at: undefined }} />
        </details>
      </Card>
      <Card title="Why it was held" flush>
        <ul className="list">
          {held.findings.map(({ code, detail, decision }) => (
            <li key={code + detail} className="wraps">
              <div className="grow">
                <p>{detail}</p>
                <code className="muted">{code}</code>
              </div>
              <Badge tone="warn">{words(decision)}</Badge>
            </li>
          ))}
        </ul>
      </Card>
      <Scores approval={held.id} />
    </div>
  );
}

function Ruling({ held }: { held: ApprovalRecord }) {
  const { id: approval_id, proposal } = held;
  const action = <Verbatim>{`${proposal.action_type}  ${objectOf(proposal)}`}</Verbatim>;
  return (
    <>
      <Action
        needs="approver"
        icon={X}
        kind="danger"
        label="Deny"
        title="Deny this action?"
        effect="The agent is told your reason."
        fields={action}
        done="The action is denied"
        call={(reason) => ["gate_admin", { action: "deny", approval_id, reason }]}
      />
      <Action
        needs="approver"
        icon={Check}
        kind="primary"
        label="Approve"
        title="Approve this action?"
        effect="The agent may take exactly this action, once."
        fields={action}
        done="The action is approved"
        call={(reason) => ["gate_admin", { action: "approve", approval_id, reason }]}
      />
    </>
  );
}

/** An approval's id holds the position of the proposal, whose decision has the scores. */
function Scores({ approval }: { approval: string }) {
  const dimensions = useSession()?.dimensions ?? [];
  const query = useTool<Explanation>("audit", {
    action: "explain",
    id: approval.replace(/^\w+/, "e"),
  });
  const event = query.data?.chain.find(({ type }) => type === "ActionDecided");
  const decided = event?.data as Decided | undefined;
  if (query.data && !decided) return null;
  return (
    <Card
      title="Dimension scores"
      aside={
        event && (
          <>
            Combined {fixed(decided?.ucs)} ·{" "}
            <Link to={`/audit/${event.id}`}>Explain the decision</Link>
          </>
        )
      }
    >
      <Loaded query={query}>
        {() => (
          <ul className="scores">
            {decided?.scores.map((score, place) => (
              <li key={dimensions[place]} title={decided.workings?.reasons[place]}>
                <span className="clip">{words(dimensions[place] ?? "")}</span>
                <Bar share={score} tone={score < 0.4 ? "bad" : score < 0.7 ? "warn" : "good"} />
                <span className="figure muted">{fixed(score)}</span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
