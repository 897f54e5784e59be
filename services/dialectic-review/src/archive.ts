import { type Review, type ReviewPhase, reviewList, storedReview } from "@unitares/contracts";
import { defineProjection, insertRows } from "@unitares/projections";
import { type Answer, fitAnswer, fromProjection } from "@unitares/service";
import { sql } from "kysely";
import { advance, isOpen, reviewEvents } from "./review.ts";

interface ReviewColumns {
  id: string;
  agent: string;
  peer: string | null;
  phase: ReviewPhase;
  queued: boolean;
  opened_at: Date;
  review: Review;
}

export const archive = defineProjection<{ reviews: ReviewColumns }>({
  name: "reviews",
  version: 1,
  tables: ["reviews"],
  reads: reviewEvents,

  async create(db) {
    await sql`
      create table reviews (
        id text collate "C" primary key, agent text not null, peer text, phase text not null,
        queued boolean not null, opened_at timestamptz not null, review jsonb not null
      )
    `.execute(db);
    await sql`create index on reviews (opened_at, id)`.execute(db);
    await sql`create index on reviews (phase, opened_at, id)`.execute(db);
    await sql`create index on reviews (opened_at, id) where queued`.execute(db);
    await sql`create index on reviews (agent)`.execute(db);
    await sql`create index on reviews (peer) where peer is not null`.execute(db);
  },

  async apply(db, events) {
    const idOf = ({ data }: { data: unknown }) => (data as { review: string }).review;
    const stored = await db
      .selectFrom("reviews")
      .select("review")
      .where("id", "=", sql<string>`any(${events.map(idOf)}::text[])`)
      .execute();
    const reviews = new Map(stored.map(({ review }) => [review.id, review]));
    for (const event of events) {
      const review = advance(reviews.get(idOf(event)), event);
      if (review) reviews.set(review.id, review);
    }
    await insertRows(db, "reviews", [...reviews.values()].map(rowOf), ["id"]);
  },
});

function rowOf(review: Review): ReviewColumns {
  const { id, agent, phase, route } = review;
  const queued = isOpen(review) && route?.to === "operator";
  const peer = route?.peer ?? null;
  return { id, agent, peer, phase, queued, opened_at: new Date(review.openedAt), review };
}

export const archiveAnswers: readonly Answer[] = [
  fromProjection(storedReview, archive, async ({ id }, db) => {
    const row = await db
      .selectFrom("reviews")
      .select("review")
      .where("id", "=", id)
      .executeTakeFirst();
    return row?.review ?? null;
  }),

  fromProjection(reviewList, archive, async ({ phases, queued, agent, after, limit }, db) => {
    let query = db
      .selectFrom("reviews")
      .select(sql<Omit<Review, "transcript">>`review - 'transcript'`.as("summary"))
      .orderBy("opened_at", "desc")
      .orderBy("id", "desc")
      .limit(limit + 1);
    if (phases) query = query.where("phase", "in", phases);
    if (queued) query = query.where("queued", "=", true);
    if (agent) query = query.where((eb) => eb("agent", "=", agent).or("peer", "=", agent));
    if (after) {
      query = query.where(
        sql<boolean>`(opened_at, id) < (select opened_at, id from reviews where id = ${after})`,
      );
    }
    const rows = await query.execute();
    const reviews = fitAnswer(rows.slice(0, limit).map(({ summary }) => summary));
    return { reviews, next: rows.length > reviews.length ? (reviews.at(-1)?.id ?? null) : null };
  }),
];
