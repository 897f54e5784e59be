import { HaltImposed, WebhooksConfigured, webhookTypes } from "@unitares/contracts";
import { defineDecider, Fold, State } from "@unitares/event-log";
import { expect, test } from "vitest";
import { resultOf } from "./delivery.ts";
import { readEndpoints } from "./endpoints.ts";
import { MOST_WAITING, outboxOf, totalsOf, webhookRules } from "./outbox.ts";

const SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
const URL = "https://hooks.example/T0/private";

test.each([
  [{ UNITARES_WEBHOOK_URL: URL }, "UNITARES_WEBHOOK_SECRET: must be set"],
  [{ UNITARES_WEBHOOK_PAGER_SECRET: SECRET }, "UNITARES_WEBHOOK_PAGER_URL"],
  [{ UNITARES_WEBHOOK_URL: URL, UNITARES_WEBHOOK_SECRET: "hunter2" }, "24 or more random bytes"],
  [{ UNITARES_WEBHOOK_URL: "private", UNITARES_WEBHOOK_SECRET: SECRET }, "http or https URL"],
  [{ UNITARES_WEBHOOK_URL: URL, UNITARES_WEBHOOK_EVENTS: "held" }, "action.held, agent.paused"],
])("a wrong setting is named, and its value is not (%#)", (env, cause) => {
  expect(() => readEndpoints(env)).toThrow(cause);
  expect(() => readEndpoints(env)).not.toThrow(/private|hunter2/);
});

test("retries back off, obey Retry-After, and end after a day or a 410", () => {
  const failed = { failure: "HTTP 500" };
  const waits = Array.from(
    { length: 10 },
    (_, attempt) => resultOf(failed, attempt).retryInMs ?? 0,
  );
  expect(waits).toEqual(waits.toSorted((one, other) => one - other));
  expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(86_400_000);
  expect(resultOf(failed, 10).result).toBe("abandoned");
  expect(resultOf({ ...failed, gone: true }, 0).result).toBe("abandoned");
  expect(resultOf({ ...failed, retryAfterMs: 30_000 }, 0).retryInMs).toBe(30_000);
});

function afterHalts(partition: number, halts: number): State {
  const fold = new Fold(defineDecider("policy", 1, webhookRules), new State(partition));
  const apply = (sequence: number, { name }: { name: string }, data: object) =>
    fold.apply({ partition, sequence, index: 0 }, undefined, [
      { type: name, v: 1, key: "fleet", data },
    ]);
  apply(1, WebhooksConfigured, { endpoints: [{ name: "pager", types: webhookTypes }] });
  for (let halt = 0; halt < halts; halt++) apply(halt + 2, HaltImposed, { reason: `halt ${halt}` });
  return fold.state;
}

test("a halt is announced by one partition only", () => {
  const sizes = [0, 1].map((partition) => afterHalts(partition, 1).rows(outboxOf("pager")).size);
  expect(sizes).toEqual([1, 0]);
});

test("an outbox is bounded, and counts what it drops", () => {
  const state = afterHalts(0, MOST_WAITING + 2);
  const [oldest] = state.rows(outboxOf("pager")).values();
  expect(oldest?.body).toContain('"halt 2"');
  expect(totalsOf(state, "pager")).toEqual({ queued: MOST_WAITING + 2, dropped: 2 });
});
