import { configureFrontDoor } from "@unitares/check-in";
import { temporaryDirectory } from "@unitares/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startServer, type TestServer } from "../support/server.ts";
import { exportTo, toolSpan, traceOf } from "./spans.ts";
import { recordOf, recordsOf } from "./support.ts";

const token = "an-enrolment-token-for-tests";
const env = {
  UNITARES_SIGNING_KEYS: "s".repeat(32),
  UNITARES_ANCHOR_KEY: "a".repeat(32),
  UNITARES_MCP_BEARER_TOKENS: token,
  UNITARES_ENROLMENT_NAMES: "shop-*",
  UNITARES_ZONE: "production",
};
const dataDir = temporaryDirectory();
let server: TestServer;

beforeAll(async () => {
  server = await startServer({ env, dataDir });
});
afterAll(() => server.stop());

const pings = (count: number) =>
  Array.from({ length: count }, (_, at) => toolSpan("ping", { at }, at === 3));

test("an export needs the credential, which fixes the zone and the names", async () => {
  const spans = [...traceOf("shop-cart", pings(2)), ...traceOf("payroll", pings(3))];
  await expect(exportTo(server.url, spans)).rejects.toThrow("HTTP 401");
  expect(await exportTo(server.url, spans, { token })).toEqual({
    rejected: 3,
    errorMessage: "This credential may not onboard the name payroll.",
  });
  expect((await recordOf(server, "shop-cart")).profile).toMatchObject({
    zone: "production",
    enrolledBy: "default",
  });
  expect(await recordsOf(server, "payroll")).toEqual([]);
});

test("a revoked agent's spans are rejected", async () => {
  const spans = traceOf("shop-revoked", pings(3));
  await exportTo(server.url, spans.slice(0, 1), { token });
  const { id } = await recordOf(server, "shop-revoked");
  await server.operator.call("agent", { action: "revoke", agent_id: id, reason: "leaked" });
  expect(await exportTo(server.url, spans.slice(1), { token })).toMatchObject({ rejected: 2 });
  expect((await recordOf(server, "shop-revoked")).successes).toBe(1);
});

test("spans count once across two front doors and a restart", async () => {
  const spans = traceOf("shop-orders", pings(30));
  const door = await configureFrontDoor(env, "127.0.0.1")(server.log);
  onTestFinished(() => door.stop());
  const second = `http://127.0.0.1:${await door.listen(0)}`;
  await Promise.all([
    exportTo(server.url, spans.slice(0, 15), { token }),
    exportTo(second, spans.slice(0, 20), { token }),
  ]);
  expect((await recordOf(server, "shop-orders")).successes).toBe(19);

  await server.stop();
  await expect(exportTo(second, spans, { token })).rejects.toThrow("HTTP 503");
  server = await startServer({ env, dataDir });
  await exportTo(server.url, spans, { token });
  const { successes, outcomes } = await recordOf(server, "shop-orders");
  expect([successes, outcomes.length]).toEqual([29, 1]);
});
