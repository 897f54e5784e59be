import type { ReadInput } from "@unitares/contracts";
import { MessagesSquare } from "lucide-react";
import { Link } from "react-router";
import { read } from "../../api/client.ts";
import { useNames } from "../../api/names.ts";
import { usePages } from "../../api/queries.ts";
import { useWaiting } from "../../api/waiting.ts";
import { AgentLink } from "../../ui/agents.tsx";
import { Segments } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { Page } from "../../ui/layout.tsx";
import { Empty, Loaded, More } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { PhaseBadge } from "./phase.tsx";

const views = { queued: "Your turn", open: "Open", closed: "Closed", all: "All" } as const;

const filters: Readonly<Record<keyof typeof views, Omit<ReadInput<"reviews">, "limit">>> = {
  all: {},
  queued: { queued: true },
  open: { phases: ["thesis", "antithesis", "synthesis"] },
  closed: { phases: ["resolved", "failed"] },
};

export function ReviewsPage() {
  const parameters = useParameters();
  const { reviews: waiting } = useWaiting();
  const view = parameters.oneOf("view", views) ?? (waiting.label ? "queued" : "all");
  const query = usePages(["reviews", view], async (after) => {
    const { reviews, next } = await read("reviews", { ...filters[view], after, limit: 30 });
    return { items: reviews, next };
  });
  const names = useNames(query.data?.map(({ agent }) => agent) ?? []);
  return (
    <Page title="Reviews">
      <Segments
        label="View"
        choices={views}
        value={view}
        onChange={(chosen) => parameters.set({ view: chosen })}
      />
      <section className="card" aria-label="Reviews">
        <Loaded query={query}>
          {(reviews) =>
            reviews.length === 0 ? (
              <Empty icon={MessagesSquare} title="No reviews here">
                <p>
                  A paused agent asks for one with <code>request_review</code>. It comes to you when
                  no peer or model can take it.
                </p>
              </Empty>
            ) : (
              <ul className="list entries">
                {reviews.map((review) => (
                  <li key={review.id}>
                    <span>
                      <PhaseBadge review={review} />
                    </span>
                    <div className="grow">
                      <Link className="headline" to={`/reviews/${review.id}`}>
                        {review.issue}
                      </Link>
                      <div className="muted clip">
                        <AgentLink id={review.agent} name={names[review.agent]} />
                        {review.reviewer &&
                          ` · reviewed by ${review.reviewer.kind === "operator" ? "an" : "a"} ${review.reviewer.kind}`}
                        {review.round > 1 && ` · ${plural(review.round, "round")}`}
                      </div>
                    </div>
                    <small>
                      <Time at={review.updatedAt} />
                    </small>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
        <More query={query} />
      </section>
    </Page>
  );
}
