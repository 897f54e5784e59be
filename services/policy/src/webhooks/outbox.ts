import { hash } from "node:crypto";
import {
  AgentPaused,
  AgentSuspended,
  ApprovalOpened,
  type DataOf,
  type EventType,
  HaltImposed,
  isoTime,
  type LoggedEvent,
  positionId,
  WebhookAttempted,
  WebhooksConfigured,
  type WebhookType,
} from "@unitares/contracts";
import {
  defineTable,
  evolve,
  type ReadonlyState,
  type Rule,
  type State,
} from "@unitares/event-log";

export interface Message {
  /** The same on every attempt. */
  readonly body: string;
  readonly attempts: number;
  readonly dueAt: number;
}

/** For each endpoint in each partition. Past it the oldest is dropped, which raises an alarm. */
export const MOST_WAITING = 10_000;

export const WEBHOOKS_KEY = "webhooks";

const configured = defineTable<DataOf<typeof WebhooksConfigured>["endpoints"]>("webhook-endpoints");
const totals = defineTable<{ queued: number; dropped: number }>("webhook-totals");

export const outboxOf = (endpoint: string) => defineTable<Message>(`webhook-outbox/${endpoint}`);

export const endpointsOf = (state: ReadonlyState) => state.get(configured, WEBHOOKS_KEY) ?? [];

export const totalsOf = (state: ReadonlyState, endpoint: string) =>
  state.get(totals, endpoint) ?? { queued: 0, dropped: 0 };

/** The outbox is a fold of the log, so a message is as durable as the event that it tells of. */
export const webhookRules: readonly Rule[] = [
  announce(ApprovalOpened, "action.held", ({ key, data }) => ({
    agent_id: key,
    agent_name: data.agentName ?? null,
    zone: data.zone,
    approval_id: data.id,
    action_type: data.proposal.action_type,
    decision: data.decision,
    findings: data.findings.map(({ code, detail }) => ({ code, detail })),
    expires_at: isoTime(data.expiresAt),
  })),

  announce(AgentPaused, "agent.paused", ({ key, data }) => ({
    agent_id: key,
    reason: data.reason,
    needs: data.needs,
    operator: data.operator ?? null,
  })),

  announce(AgentSuspended, "agent.suspended", ({ key, data }) => ({
    agent_id: key,
    reason: data.reason,
    severity: data.severity,
    operator: data.operator ?? null,
  })),

  announce(HaltImposed, "halt.imposed", ({ data }) => ({
    scope: data.scope,
    target: data.target ?? null,
    reason: data.reason,
    severity: data.severity,
    operator: data.operator,
  })),

  evolve(WebhooksConfigured, ({ data: { endpoints } }, state) => {
    for (const { name } of endpointsOf(state)) {
      if (!endpoints.some((kept) => kept.name === name)) state.clear(outboxOf(name));
    }
    state.set(configured, WEBHOOKS_KEY, endpoints);
  }),

  evolve(WebhookAttempted, ({ data: { endpoint, message, retryInMs } }, state) => {
    if (retryInMs === undefined) return state.delete(outboxOf(endpoint), message);
    state.update(outboxOf(endpoint), message, ({ body, attempts }) => ({
      body,
      attempts: attempts + 1,
      dueAt: state.now + retryInMs,
    }));
  }),
];

function announce<Data>(
  cause: EventType<Data>,
  type: WebhookType,
  describe: (event: LoggedEvent<Data>) => object,
): Rule {
  return evolve(cause, (event, state) => {
    // Every partition has a copy of a fleet event, and one message is enough.
    if (cause.fleet && state.partition !== 0) return;
    const wanting = endpointsOf(state).filter(({ types }) => types.includes(type));
    if (wanting.length === 0) return;
    const body = JSON.stringify({ type, timestamp: isoTime(state.now), data: describe(event) });
    const id = `msg_${hash("sha256", positionId("e", event.position) + body).slice(0, 32)}`;
    for (const { name } of wanting) enqueue(state, name, id, body);
  });
}

function enqueue(state: State, endpoint: string, id: string, body: string): void {
  const outbox = outboxOf(endpoint);
  state.set(outbox, id, { body, attempts: 0, dueAt: 0 });
  const [oldest] = state.rows(outbox).size > MOST_WAITING ? state.rows(outbox).keys() : [];
  if (oldest) state.delete(outbox, oldest);
  const { queued, dropped } = totalsOf(state, endpoint);
  state.set(totals, endpoint, { queued: queued + 1, dropped: dropped + (oldest ? 1 : 0) });
}
