import { AgentOnboarded, AgentUpdated, OutcomeRecorded, VerdictIssued } from "@unitares/contracts";
import {
  defineProjection,
  insertRows,
  isEvent,
  type ProjectedEvent,
  recordset,
} from "@unitares/projections";
import { type Kysely, sql } from "kysely";
import {
  addForecast,
  type BinSums,
  curveOf,
  type Forecast,
  forecastOf,
  forecastsIn,
} from "./curve.ts";

/** In each bin, no agent weighs more than this many outcomes, so none can bend the fleet's curve. */
const HEAVIEST_AGENT = 50;

interface Tables {
  agent_bins: BinSums & { agent: string };
  agent_tags: { agent: string; tags: string[] };
}

export const agentBins = defineProjection<Tables>({
  name: "agent-bins",
  version: 1,
  tables: ["agent_bins", "agent_tags"],
  reads: [AgentOnboarded, AgentUpdated, OutcomeRecorded, VerdictIssued],

  async create(db) {
    await sql`create table agent_tags (agent text primary key, tags text[] not null)`.execute(db);
    await sql`
      create table agent_bins (
        agent text, bin smallint,
        count bigint not null, succeeded bigint not null, confidence bigint not null, error bigint not null,
        primary key (agent, bin)
      ) with (fillfactor = 50)
    `.execute(db);
  },

  batch() {
    const tags = new Map<string, Tables["agent_tags"]>();
    const added = new Map<string, readonly BinSums[]>();
    return {
      add(event) {
        const { key: agent } = event;
        if (isEvent(event, AgentOnboarded) || isEvent(event, AgentUpdated)) {
          tags.set(agent, { agent, tags: event.data.tags });
        }
        for (const forecast of forecasts(event))
          added.set(agent, addForecast(added.get(agent) ?? [], forecast));
      },
      rows: () => tags.size + added.size,
      async write(db) {
        await insertRows(db, "agent_tags", [...tags.values()], ["agent"]);
        if (added.size === 0) return;
        const rows = [...added].flatMap(([agent, bins]) =>
          bins.map((sums) => ({ agent, ...sums })),
        );
        await sql`
          insert into agent_bins as kept select * from ${recordset("agent_bins", rows)}
          on conflict (agent, bin) do update set
            count = kept.count + excluded.count,
            succeeded = kept.succeeded + excluded.succeeded,
            confidence = kept.confidence + excluded.confidence,
            error = kept.error + excluded.error
        `.execute(db);
      },
    };
  },
});

export async function fleetCurve({ tag }: { tag?: string }, db: Kysely<Tables>) {
  const weighted = (column: string) =>
    sql<number>`sum(${sql.id(column)} * least(1, ${sql.lit(HEAVIEST_AGENT)}::float8 / count))`;
  const chosen = db
    .selectFrom("agent_bins")
    .$if(tag !== undefined, (query) =>
      query.where(
        "agent",
        "in",
        db.selectFrom("agent_tags").select("agent").where(sql<boolean>`${tag} = any(tags)`),
      ),
    );
  const bins = await chosen
    .select([
      "bin",
      sql<number>`sum(count)::float8`.as("samples"),
      weighted("count").as("count"),
      weighted("succeeded").as("succeeded"),
      weighted("confidence").as("confidence"),
      weighted("error").as("error"),
    ])
    .groupBy("bin")
    .execute();
  const { agents } = await chosen
    .select(sql<number>`count(distinct agent)::integer`.as("agents"))
    .executeTakeFirstOrThrow();
  return { ...curveOf(bins, new Map(bins.map(({ bin, samples }) => [bin, samples]))), agents };
}

function forecasts(event: ProjectedEvent): Forecast[] {
  if (isEvent(event, VerdictIssued)) return forecastsIn(event.data);
  return isEvent(event, OutcomeRecorded) ? forecastOf(event.data) : [];
}
