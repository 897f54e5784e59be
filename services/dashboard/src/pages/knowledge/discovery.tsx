import type { DiscoveryAuthor, DiscoveryDetails, LinkRelation } from "@unitares/contracts";
import { SearchX } from "lucide-react";
import { Link, useParams } from "react-router";
import { isAgentId } from "../../api/names.ts";
import { useRead } from "../../api/queries.ts";
import { AgentLink } from "../../ui/agents.tsx";
import { words } from "../../ui/format.ts";
import { Bullets, Card, Facts, Page, Tags } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { DiscoveryEntry, Flags } from "./entries.tsx";

/** How a link reads from the discovery that it points to. */
const backwards: Readonly<Record<LinkRelation, string>> = {
  related_to: "Related to",
  extends: "Extended by",
  supports: "Supported by",
  contradicts: "Contradicted by",
  answers: "Answered by",
  depends_on: "Needed by",
  supersedes: "Superseded by",
};

export function DiscoveryPage() {
  const id = useParams().id ?? "";
  const query = useRead("discovery", { id, depth: 1 });
  return (
    <Page
      title="Discovery"
      parent={["Knowledge", "/knowledge"]}
      badges={query.data && <Flags discovery={query.data.discovery} />}
    >
      <Loaded query={query}>
        {(found) =>
          found ? <Found {...found} /> : <Empty icon={SearchX} title="No discovery has this id" />
        }
      </Loaded>
    </Page>
  );
}

function Author({ author }: { author: DiscoveryAuthor }) {
  return isAgentId(author.id) ? <AgentLink {...author} /> : <bdi>{author.name}</bdi>;
}

function Found({ discovery, links, linked, linksTruncated, revisions }: DiscoveryDetails) {
  const { id, summary, details, tags, files } = discovery;
  const relationTo = (other: string) =>
    links
      .flatMap(({ from, to, relation }) =>
        from === id && to === other
          ? words(relation)
          : from === other && to === id
            ? backwards[relation]
            : [],
      )
      .join(", ");
  return (
    <div className="columns">
      <div className="stack">
        <article className="card article stack">
          <h2>{summary}</h2>
          {details && <p className="prose">{details}</p>}
        </article>
        {linked.length > 0 && (
          <Card title="Links" aside={linksTruncated && "Only the first are shown"} flush>
            <ul className="list">
              {linked.map((other) => (
                <DiscoveryEntry
                  key={other.id}
                  discovery={other}
                  lead={<strong>{relationTo(other.id)}</strong>}
                />
              ))}
            </ul>
          </Card>
        )}
      </div>
      <div className="stack">
        <Card title="Details">
          <Facts
            of={{
              Id: <code>{id}</code>,
              Author: <Author author={discovery.author} />,
              Type: words(discovery.type),
              Status: words(discovery.status),
              Severity: discovery.severity && words(discovery.severity),
              Tags: tags.length > 0 && <Tags tags={tags} />,
              Files: files?.length ? <Bullets of={files} /> : undefined,
              Event: <Link to={`/audit/${discovery.event}`}>{discovery.event}</Link>,
            }}
          />
        </Card>
        {revisions.length > 0 && (
          <Card title="Revisions" flush>
            <ol className="list">
              {revisions.map(({ revision, at, author, changed, note }) => (
                <li key={revision}>
                  <div className="grow">
                    <Author author={author} />{" "}
                    <span className="muted">
                      {changed.length > 0 ? `changed ${changed.join(", ")}` : "added a note"}
                    </span>
                    {note && <p>{note}</p>}
                  </div>
                  <small>
                    <Time at={at} />
                  </small>
                </li>
              ))}
            </ol>
          </Card>
        )}
      </div>
    </div>
  );
}
