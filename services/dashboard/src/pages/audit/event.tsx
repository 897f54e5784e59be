import { useMutation } from "@tanstack/react-query";
import type { CheckedProof, ExplainedEvent, Explanation } from "@unitares/contracts";
import { Download, ShieldCheck } from "lucide-react";
import { Link, useParams } from "react-router";
import { post } from "../../api/client.ts";
import { isAgentId, useNames } from "../../api/names.ts";
import { useTool } from "../../api/queries.ts";
import { AgentLink } from "../../ui/agents.tsx";
import { Json } from "../../ui/code.tsx";
import { downloadJson } from "../../ui/download.ts";
import { count, dateTime, words } from "../../ui/format.ts";
import { Card, Facts, Notice, Page } from "../../ui/layout.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { gistOf } from "./gist.ts";

export function EventPage() {
  const id = useParams().id ?? "";
  const query = useTool<Explanation>("audit", { action: "explain", id });
  const event = query.data?.chain.find((each) => each.id === id);
  return (
    <Page
      title={event ? words(event.type) : "Event"}
      parent={["Audit", "/audit"]}
      badges={<code className="muted">{id}</code>}
    >
      <Loaded query={query}>
        {({ chain, context }) => (
          <div className="columns">
            <div className="stack">
              <Card title="How it came about">
                <Chain events={chain} current={id} />
              </Card>
              {context?.length !== 0 && (
                <Card title="Earlier events that bear on it">
                  {context ? (
                    <Chain events={context} current={id} />
                  ) : (
                    <p className="muted">The database cannot be reached.</p>
                  )}
                </Card>
              )}
              {event && (
                <Card title="As recorded">
                  <Json value={event.data} />
                </Card>
              )}
            </div>
            <div className="stack">
              {event && <Details event={event} />}
              <Proof id={id} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Chain({ events, current }: { events: readonly ExplainedEvent[]; current: string }) {
  return (
    <ol className="chain">
      {events.map((event) => (
        <li key={event.id} className={gistOf(event).tone} aria-current={event.id === current}>
          <div className="spread">
            <Link className="agent" to={`/audit/${event.id}`}>
              {words(event.type)}
            </Link>
            <small>{event.writer}</small>
          </div>
          <p>{event.summary}</p>
        </li>
      ))}
    </ol>
  );
}

function Details({ event: { key, at, writer, by } }: { event: ExplainedEvent }) {
  const names = useNames([key]);
  return (
    <Card title="Details">
      <Facts
        of={{
          About: isAgentId(key) ? <AgentLink id={key} name={names[key]} /> : key,
          Time: dateTime(at),
          "Written by": writer,
          Operator: by?.operator,
          State: isAgentId(key) && (
            <Link to={`/audit?view=past&agent=${key}&at=${at}`}>The agent at this time</Link>
          ),
        }}
      />
    </Card>
  );
}

function Proof({ id }: { id: string }) {
  const { data, error, mutate, isPending } = useMutation({
    mutationFn: () => post<CheckedProof>("/proof", { id }),
  });
  if (!data) {
    return (
      <Card title="Proof">
        <p className="muted">Shows that this event, byte for byte, is in the signed log.</p>
        <button type="button" disabled={isPending} onClick={() => mutate()}>
          <ShieldCheck /> Check the proof
        </button>
        <Failure error={error} />
      </Card>
    );
  }
  const { included, signedBy, size, root, ...proof } = data;
  const holds = included && signedBy.length > 0;
  return (
    <Card title="Proof">
      <div role="status">
        <Notice
          tone={holds ? "good" : "bad"}
          title={holds ? "The proof holds" : "The proof does not hold"}
        >
          <p>
            The event's hash {included ? "leads" : "does not lead"} to the checkpoint's root, and
            the checkpoint's signature is {signedBy.length > 0 ? "valid" : "not valid"}.
          </p>
        </Notice>
      </div>
      <Facts
        of={{ Leaf: `${count(proof.leaf_index + 1)} of ${count(size)}`, Root: <code>{root}</code> }}
      />
      <small>
        The server checked this. To trust no server, verify an export against an anchor that you
        kept.
      </small>
      <button type="button" onClick={() => downloadJson(`unitares-proof-${id}.json`, proof)}>
        <Download /> Download the proof
      </button>
    </Card>
  );
}
