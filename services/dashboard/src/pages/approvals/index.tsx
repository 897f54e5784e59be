import type { ApprovalRecord } from "@unitares/contracts";
import { SearchX, ShieldCheck } from "lucide-react";
import { useEffect } from "react";
import { Link } from "react-router";
import { useRead } from "../../api/queries.ts";
import { nameOf } from "../../ui/agents.tsx";
import { Segments } from "../../ui/fields.tsx";
import { count } from "../../ui/format.ts";
import { Card, Page } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { Budgets } from "./budgets.tsx";
import { HaltFleet, OtherHalts } from "./halt.tsx";
import { HeldAction, StatusBadge } from "./held-action.tsx";
import { ActionLine } from "./proposal.tsx";

const views = { waiting: "Waiting", all: "All", budgets: "Budgets" } as const;

export function ApprovalsPage() {
  const parameters = useParameters();
  const view = parameters.oneOf("view", views) ?? "waiting";
  return (
    <Page title="Approvals" actions={<HaltFleet />}>
      <OtherHalts />
      <Segments
        label="View"
        choices={views}
        value={view}
        onChange={(chosen) => parameters.set({ view: chosen, id: undefined })}
      />
      {view === "budgets" ? <Budgets /> : <Queue view={view} />}
    </Page>
  );
}

function Queue({ view }: { view: "waiting" | "all" }) {
  const parameters = useParameters();
  const query = useRead("approvals", {
    status: view === "waiting" ? "pending" : undefined,
    limit: 100,
  });
  const id = parameters.text("id");
  const firstId = query.data?.approvals[0]?.id;
  // The choice goes into the address, so no other action can slide under the operator's pointer.
  useEffect(() => {
    if (!id && firstId) parameters.set({ id: firstId });
  }, [id, firstId, parameters]);

  return (
    <Loaded query={query}>
      {({ approvals, total }) => (
        <div className={id && "inbox"}>
          <Card
            title="Held actions"
            aside={
              approvals.length < total ? `${approvals.length} of ${count(total)}` : count(total)
            }
            flush
          >
            {total === 0 && (
              <Empty
                icon={ShieldCheck}
                title={view === "waiting" ? "No action is waiting" : "No action has been held"}
              >
                The gate holds an action here when it needs a person's approval.
              </Empty>
            )}
            <ul className="list">
              {approvals.map((held) => (
                <Entry
                  key={held.id}
                  held={held}
                  to={`?view=${view}&id=${held.id}`}
                  isChosen={held.id === id}
                />
              ))}
            </ul>
          </Card>
          {id && <Chosen key={id} id={id} />}
        </div>
      )}
    </Loaded>
  );
}

function Entry({ held, to, isChosen }: { held: ApprovalRecord; to: string; isChosen: boolean }) {
  return (
    <li className="whole">
      <Link to={to} replace aria-current={isChosen} className="tight">
        <span className="spread">
          <strong className="clip">
            <bdi>{nameOf({ id: held.agent_id, name: held.agent_name })}</bdi>
          </strong>
          {held.status === "pending" ? (
            <small>
              <Time at={held.opened_at} />
            </small>
          ) : (
            <StatusBadge status={held.status} />
          )}
        </span>
        <span className="clip">
          <ActionLine proposal={held.proposal} />
        </span>
      </Link>
    </li>
  );
}

function Chosen({ id }: { id: string }) {
  return (
    <Loaded query={useRead("approvals", { id, limit: 1 })}>
      {({ approvals: [held] }) =>
        held ? (
          <HeldAction held={held} />
        ) : (
          <Empty icon={SearchX} title="No held action has this id" />
        )
      }
    </Loaded>
  );
}
