import { isDeepStrictEqual } from "node:util";
import { type DataOf, WebhookAttempted, WebhooksConfigured } from "@unitares/contracts";
import { type Owner, pause, type ReadonlyState } from "@unitares/event-log";
import type { Attachments, Replica } from "@unitares/service";
import { logger, raiseAlarm } from "@unitares/telemetry";
import { type Endpoint, readEndpoints } from "./endpoints.ts";
import { endpointsOf, type Message, outboxOf, totalsOf, WEBHOOKS_KEY } from "./outbox.ts";
import { type Failure, post } from "./post.ts";

/** Quick at first, since a held action waits only minutes. Together they last a day. */
const RETRY_SECONDS = [1, 5, 15, 60, 300, 900, 3600, 10_800, 28_800, 43_200];
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const SENT_AT_ONCE = 16;

/** Each endpoint has its own duty, so a slow one delays no other. */
export function deliverWebhooks({ env }: Replica): Attachments {
  const endpoints = readEndpoints(env);
  const wanted = endpoints.map(({ name, types }) => ({ name, types: [...types] }));
  const record = async (owner: Owner) => {
    if (isDeepStrictEqual(await owner.read(endpointsOf), wanted)) return;
    await owner.record(WebhooksConfigured, WEBHOOKS_KEY, { endpoints: wanted });
  };
  const duties = endpoints.map((endpoint) => (owner: Owner) => deliver(endpoint, owner));
  return { preparations: [record], duties };
}

async function deliver(endpoint: Endpoint, owner: Owner): Promise<void> {
  const { name } = endpoint;
  let reported = (await owner.read((state) => totalsOf(state, name))).dropped;
  for (;;) {
    const { due, nextAt, queued, dropped } = await owner.read((state) => survey(state, name));
    if (dropped > reported) {
      const context = { endpoint: name, messages: dropped - reported };
      raiseAlarm("webhook_abandoned", "Too many webhooks are waiting, so the oldest went", context);
      reported = dropped;
    }
    await Promise.all(due.map(([id, message]) => attempt(endpoint, owner, id, message)));
    if (due.length === 0) await untilWork(owner, name, queued, nextAt);
  }
}

/** First attempts come first, so that a backlog of retries does not delay news. */
function survey(state: ReadonlyState, endpoint: string) {
  const waiting = [...state.rows(outboxOf(endpoint))];
  const first = waiting.sort(([, one], [, other]) => one.dueAt - other.dueAt);
  const due = first.slice(0, SENT_AT_ONCE).filter(([, { dueAt }]) => dueAt <= Date.now());
  return { due, nextAt: first[0]?.[1].dueAt, ...totalsOf(state, endpoint) };
}

async function untilWork(owner: Owner, endpoint: string, queued: number, nextAt?: number) {
  const over = new AbortController();
  const isNews = (state: ReadonlyState) => totalsOf(state, endpoint).queued > queued || undefined;
  const retry = nextAt === undefined ? [] : [pause(Math.max(1, nextAt - Date.now()), over.signal)];
  await Promise.race([owner.when(isNews, over.signal), ...retry]).finally(() => over.abort());
}

async function attempt(endpoint: Endpoint, owner: Owner, id: string, message: Message) {
  const failed = await post(endpoint, id, message.body, owner.signal);
  const record = { endpoint: endpoint.name, message: id, ...resultOf(failed, message.attempts) };
  await owner.record(WebhookAttempted, WEBHOOKS_KEY, record);
  if (record.result === "will_retry") logger.warn(record, "A webhook was not delivered");
  if (record.result === "abandoned") raiseAlarm("webhook_abandoned", "A webhook is lost", record);
}

export function resultOf(
  failed: Failure | undefined,
  earlierAttempts: number,
): Omit<DataOf<typeof WebhookAttempted>, "endpoint" | "message"> {
  if (!failed) return { result: "delivered" };
  const { failure, gone, retryAfterMs = 0 } = failed;
  const seconds = RETRY_SECONDS[earlierAttempts];
  if (gone || seconds === undefined) return { result: "abandoned", failure };
  const jittered = Math.round(seconds * (1000 + 200 * Math.random()));
  const retryInMs = Math.max(jittered, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
  return { result: "will_retry", failure, retryInMs };
}
