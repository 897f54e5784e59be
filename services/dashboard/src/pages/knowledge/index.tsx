import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Discovery, DiscoveryType, ReadInput, Staleness } from "@unitares/contracts";
import { BookOpen, SearchX } from "lucide-react";
import { read } from "../../api/client.ts";
import { type Page as ListPage, readQuery, usePages, useRead } from "../../api/queries.ts";
import { SearchField, Segments, Select } from "../../ui/fields.tsx";
import { count, words } from "../../ui/format.ts";
import { Page, Stat } from "../../ui/layout.tsx";
import { Empty, Loaded, More } from "../../ui/states.tsx";
import { useNow } from "../../ui/time.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { DiscoveryEntry, stalenessLooks } from "./entries.tsx";

const PAGE = 25;
const orders = { newest: "Newest", stalest: "Stalest" } as const;

type Filter = ReadInput<"discoveries">["filter"];

async function load(
  query: string,
  order: keyof typeof orders,
  filter: Filter,
  cursor?: string,
): Promise<ListPage<Discovery>> {
  if (query) {
    const offset = Number(cursor ?? 0);
    const { hits, total } = await read("search", { query, filter, offset, limit: PAGE });
    return { items: hits, next: offset + PAGE < total ? `${offset + PAGE}` : null };
  }
  if (order === "stalest") {
    const open = { ...filter, status: "open" } as const;
    const { stalest } = await read("staleness", { filter: open, limit: 2 * PAGE, now: Date.now() });
    return { items: stalest, next: null };
  }
  const { discoveries, next } = await read("discoveries", { filter, after: cursor, limit: PAGE });
  return { items: discoveries, next };
}

const counted = (counts: Record<string, number> = {}, name: (key: string) => string) =>
  Object.fromEntries(
    Object.entries(counts).map(([key, total]) => [key, `${name(key)} (${count(total)})`]),
  );

export function KnowledgePage() {
  const parameters = useParameters();
  const stats = useRead("knowledgeStats", {}).data;
  const text = parameters.text("q")?.trim() ?? "";
  const tag = parameters.text("tag");
  const type = parameters.text("type") as DiscoveryType | undefined;
  const order = parameters.oneOf("order", orders) ?? "newest";
  const filter = { type, tags: tag ? [tag] : undefined };
  const query = usePages(["knowledge", text, order, filter], (cursor) =>
    load(text, order, filter, cursor),
  );
  return (
    <Page title="Knowledge">
      {Boolean(stats?.total) && <Freshness />}
      <section className="card" aria-label="Discoveries">
        <header>
          <div className="row grow">
            <SearchField
              label="Search what agents have found"
              value={parameters.text("q")}
              onChange={(q) => parameters.set({ q })}
            />
            <Select<string>
              label="Type"
              all="All types"
              choices={counted(stats?.type, words)}
              value={type}
              onChange={(chosen) => parameters.set({ type: chosen })}
            />
            <Select
              label="Tag"
              all="All tags"
              choices={{ ...(tag && { [tag]: tag }), ...counted(stats?.tag, String) }}
              value={tag}
              onChange={(chosen) => parameters.set({ tag: chosen })}
            />
          </div>
          {!text && (
            <Segments
              label="Order"
              choices={orders}
              value={order}
              onChange={(chosen) => parameters.set({ order: chosen })}
            />
          )}
        </header>
        <div className="flush">
          <Loaded query={query}>
            {(found) =>
              found.length > 0 ? (
                <ul className="list">
                  {found.map((discovery) => (
                    <DiscoveryEntry key={discovery.id} discovery={discovery} />
                  ))}
                </ul>
              ) : stats?.total ? (
                <Empty icon={SearchX} title="Nothing matches" />
              ) : (
                <Empty icon={BookOpen} title="Nothing is shared yet">
                  <p>
                    Agents store what others could reuse with the <code>knowledge</code> tool.
                  </p>
                </Empty>
              )
            }
          </Loaded>
          <More query={query} />
        </div>
      </section>
    </Page>
  );
}

function Freshness() {
  const now = useNow(60_000);
  const { data } = useQuery({
    ...readQuery("staleness", { filter: { status: "open" }, limit: 0, now }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="stats">
      {(Object.keys(stalenessLooks) as Staleness[]).map((level) => (
        <Stat
          key={level}
          {...stalenessLooks[level]}
          value={data ? count(data.buckets[level]) : "–"}
        />
      ))}
    </div>
  );
}
