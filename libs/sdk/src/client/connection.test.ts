import { inspect } from "node:util";
import { freePort, loopbackServer, type MockReply } from "@unitares/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { UnavailableError } from "../errors.ts";
import { sleep } from "../waiting.ts";
import { Connection } from "./connection.ts";

vi.mock("../waiting.ts", () => ({ sleep: vi.fn(async () => undefined) }));

afterEach(() => {
  vi.mocked(sleep).mockClear();
  vi.unstubAllEnvs();
});

const result = (reply: object): MockReply => ({
  status: 200,
  body: JSON.stringify({ result: reply }),
});
const OK = result({ success: true });
const busy = (retryAfter: string): MockReply => ({
  status: 503,
  headers: { "retry-after": retryAfter },
});
const waits = () => vi.mocked(sleep).mock.calls.map(([ms]) => ms);

/** Answers with each reply in turn, and then hangs. */
async function serverAnswering(...replies: (MockReply | "hang")[]) {
  const server = await loopbackServer(() => {
    const reply = replies.shift() ?? "hang";
    return reply === "hang" ? new Promise(() => undefined) : reply;
  });
  onTestFinished(() => server.stop());
  return server;
}

test("retries an outage and a timeout under one idempotency key, and the next call has another", async () => {
  const { url, requests } = await serverAnswering({ status: 502 }, "hang", OK, OK);
  const connection = new Connection({ url, timeoutMs: 500 });
  await connection.callTool("onboard", {});
  await connection.callTool("onboard", {});
  const keys = requests.map(({ headers }) => headers["idempotency-key"]);
  expect(keys).toEqual([keys[0], keys[0], keys[0], expect.not.stringContaining(String(keys[0]))]);
});

test.each([
  ["seconds", () => busy("7"), 7000],
  ["a date", () => busy(new Date(Date.now() + 20_000).toUTCString()), 10_000],
  [
    "a rate limit",
    () => result({ error_code: "RATE_LIMIT_EXCEEDED", retry_after_seconds: 4 }),
    4000,
  ],
])("waits at least as long as the server asks with %s", async (_, reply, least) => {
  const { url } = await serverAnswering(reply(), OK);
  await new Connection({ url }).callTool("onboard", {});
  expect(waits()).toHaveLength(1);
  expect(waits()[0]).toBeGreaterThanOrEqual(least);
});

test("gives up at once, rather than come back early, when told to stay away for long", async () => {
  const { url, requests } = await serverAnswering(busy("120"), OK);
  await expect(new Connection({ url }).callTool("onboard", {})).rejects.toMatchObject({
    name: "UnavailableError",
    retryAfterMs: 120_000,
  });
  expect(requests).toHaveLength(1);
});

test("backs off, then names the address and the remedy but no credential", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  const connection = new Connection({ url: `${url}/mcp/?access_token=hunter2`, retries: 3 });
  const error = await connection.callTool("onboard", {}).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(UnavailableError);
  expect(String(error)).toContain(`No server answers at ${url} (`);
  expect(inspect([error, connection], { depth: 9 })).not.toContain("hunter2");
  expect(waits()).toHaveLength(3);
  expect(waits()).toEqual(waits().toSorted((first, second) => first - second));
});

test.each([
  [result({ success: false, error: "No.", error_code: "AGENT_PAUSED" }), "AGENT_PAUSED", "No."],
  [{ status: 401, body: '{"error":"Unauthorized"}' }, "HTTP_401", "UNITARES_ENROLMENT_TOKEN"],
  [{ status: 200, body: "<html>" }, "HTTP_200", "Is it a UNITARES server?"],
  [{ status: 307, headers: { location: "/elsewhere" } }, "HTTP_307", "answered 307"],
])("does not retry a refusal: %#", async (reply, code, text) => {
  const { url, requests } = await serverAnswering(reply, OK);
  await expect(new Connection({ url }).callTool("onboard", {})).rejects.toMatchObject({
    code,
    message: expect.stringContaining(text),
  });
  expect(requests).toHaveLength(1);
});

test("an aborted call rejects with the signal's reason and is not retried", async () => {
  const { url, requests } = await serverAnswering();
  const controller = new AbortController();
  const call = new Connection({ url }).callTool("onboard", {}, { signal: controller.signal });
  await expect.poll(() => requests).toHaveLength(1);
  controller.abort(new Error("Enough"));
  await expect(call).rejects.toThrow("Enough");
  expect(waits()).toEqual([]);
});

test.each(["", "/", "/mcp/", "/v1/tools/call"])(
  "takes an address that ends in '%s'",
  async (path) => {
    const { url, requests } = await serverAnswering(OK);
    vi.stubEnv("UNITARES_URL", ` ${url.replace("http://", "")}/behind/proxy${path}\n`);
    vi.stubEnv("UNITARES_ENROLMENT_TOKEN", "secret\n");
    await new Connection().callTool("onboard", {});
    expect(requests).toMatchObject([
      { path: "/behind/proxy/v1/tools/call", headers: { authorization: "Bearer secret" } },
    ]);
  },
);

test("keeps its token from another address", async () => {
  const { url, requests } = await serverAnswering(OK);
  vi.stubEnv("UNITARES_ENROLMENT_TOKEN", "secret");
  await new Connection({ url: "http://127.0.0.1:1" }).with({ url }).callTool("onboard", {});
  expect(requests[0]?.headers.authorization).toBeUndefined();
});

test.each([
  [{ url: "ftp://127.0.0.1" }, "http or https"],
  [{ timeoutMs: Number.POSITIVE_INFINITY }, "timeoutMs must be a whole number"],
  [{ retries: -1 }, "retries must be a whole number"],
  [{ token: "a\nb" }, "printable ASCII"],
])("refuses the settings %o", (options, message) => {
  expect(() => new Connection(options)).toThrow(message);
});
