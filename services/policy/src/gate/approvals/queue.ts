import {
  ApprovalDenied,
  ApprovalExpired,
  ApprovalGranted,
  ApprovalOpened,
  type ApprovalRecord,
  type ApprovalStatus,
  ApprovalUsed,
  approvalQueue,
  isoTime,
} from "@unitares/contracts";
import { defineProjection, insertRows, isEvent, type ProjectedEvent } from "@unitares/projections";
import { type Answer, fitAnswer, fromProjection } from "@unitares/service";
import { sql } from "kysely";

interface Columns {
  id: string;
  agent: string;
  status: ApprovalStatus;
  opened_at: string;
  record: ApprovalRecord;
}

function advance(
  record: ApprovalRecord | undefined,
  event: ProjectedEvent,
): ApprovalRecord | undefined {
  if (isEvent(event, ApprovalOpened)) {
    const {
      id,
      agentName = null,
      zone,
      decision,
      findings,
      proposal,
      digest,
      expiresAt,
    } = event.data;
    const times = { opened_at: isoTime(event.at), expires_at: isoTime(expiresAt) };
    return {
      id,
      status: "pending",
      agent_id: event.key,
      agent_name: agentName,
      zone,
      decision,
      findings,
      proposal,
      digest,
      ...times,
      decided_by: null,
      reason: null,
    };
  }
  if (!record) return undefined;
  if (isEvent(event, ApprovalExpired))
    return { ...record, status: "expired", reason: event.data.reason };
  if (!isEvent(event, ApprovalGranted) && !isEvent(event, ApprovalDenied))
    return { ...record, status: "used" };
  const { operator, reason = null, expiresAt } = event.data;
  const status = event.type === ApprovalGranted.name ? "approved" : "denied";
  return { ...record, status, decided_by: operator, reason, expires_at: isoTime(expiresAt) };
}

export const approvalsProjection = defineProjection<{ approvals: Columns }>({
  name: "approvals",
  version: 1,
  tables: ["approvals"],
  reads: [ApprovalOpened, ApprovalGranted, ApprovalDenied, ApprovalExpired, ApprovalUsed],

  async create(db) {
    await sql`
      create table approvals (
        id text collate "C" primary key, agent text not null, status text not null,
        opened_at timestamptz not null, record json not null
      )
    `.execute(db);
    await sql`create index on approvals (status, opened_at, id)`.execute(db);
    await sql`create index on approvals (opened_at, id)`.execute(db);
    await sql`create index on approvals (agent)`.execute(db);
  },

  async apply(db, events) {
    const idOf = ({ data }: ProjectedEvent) => (data as { id: string }).id;
    const stored = await db
      .selectFrom("approvals")
      .select("record")
      .where("id", "=", sql<string>`any(${events.map(idOf)}::text[])`)
      .execute();
    const records = new Map(stored.map(({ record }) => [record.id, record]));
    for (const event of events) {
      const record = advance(records.get(idOf(event)), event);
      if (record) records.set(record.id, record);
    }
    const rows = [...records.values()].map((record): Columns => {
      const { id, agent_id: agent, status, opened_at } = record;
      return { id, agent, status, opened_at, record };
    });
    await insertRows(db, "approvals", rows, ["id"]);
  },
});

export const queueAnswer: Answer = fromProjection(
  approvalQueue,
  approvalsProjection,
  async ({ status, agent, id, limit }, db) => {
    let matching = db.selectFrom("approvals");
    if (status) matching = matching.where("status", "=", status);
    if (agent) matching = matching.where("agent", "=", agent);
    if (id) matching = matching.where("id", "=", id);
    const order = status === "pending" ? "asc" : "desc";
    const rows = await matching
      .select("record")
      .orderBy("opened_at", order)
      .orderBy("id", order)
      .limit(limit)
      .execute();
    const { total } = await matching
      .select(sql<number>`count(*)::int`.as("total"))
      .executeTakeFirstOrThrow();
    return { total, approvals: fitAnswer(rows.map(({ record }) => record)) };
  },
);
