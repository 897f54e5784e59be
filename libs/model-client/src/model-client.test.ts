import { inspect } from "node:util";
import { type MockReply, mockModel } from "@unitares/testing";
import { afterAll, expect, test } from "vitest";
import { modelFromEnv } from "./settings.ts";

const replies: Record<string, MockReply | Promise<MockReply>> = {
  refused: { status: 401, body: "Incorrect API key: mock-model-key" },
  redirected: { status: 307, headers: { location: "/v1/elsewhere" } },
  too_large: { status: 200, body: "x".repeat(300_000) },
  malformed: { status: 200, body: '{"choices":[]}' },
  timeout: new Promise(() => {}),
};
const mock = await mockModel({
  chat: ([message]) => replies[message?.content ?? ""] ?? "hello",
  embed: (text) => Array.from(text, (letter) => letter.charCodeAt(0)),
});
afterAll(() => mock.stop());

const client = (env = {}) => modelFromEnv({ ...mock.env("M"), ...env }, "M");
const ask = (content: string, env = {}) =>
  client(env)?.chat([{ role: "user", content }], { maxTokens: 5 });

test("chats with the configured model and key", async () => {
  expect(await ask("hi", { M_URL: `${mock.url}/` })).toBe("hello");
  const sent = mock.requests.at(-1);
  expect(sent?.headers.authorization).toBe("Bearer mock-model-key");
  expect(JSON.parse(sent?.body ?? "")).toMatchObject({ model: "mock-model", max_tokens: 5 });
});

test("embeds in order, and refuses vectors of mixed lengths", async () => {
  expect(await client()?.embed(["a", "b"])).toEqual([[97], [98]]);
  await expect(client()?.embed(["a", "bc"])).rejects.toMatchObject({ reason: "malformed" });
});

test.each([
  ["refused", "refused", {}],
  ["redirected", "refused", {}],
  ["too_large", "too_large", {}],
  ["malformed", "malformed", {}],
  ["timeout", "timeout", { M_TIMEOUT_SECONDS: "0.05" }],
])("a reply that is %s fails without showing the key", async (content, reason, env) => {
  const error = await ask(content, env)?.catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ reason });
  expect(inspect([error, client()], { depth: 9 })).not.toContain("mock-model-key");
});

test("has no default, and names a setting that is missing or wrong", () => {
  expect(modelFromEnv({}, "M")).toBeUndefined();
  expect(() => client({ M_MODEL: "" })).toThrow("M_URL and M_MODEL must be set together");
  expect(() => client({ M_URL: "localhost:1" })).toThrow("M_URL: must be an http or https URL");
  expect(() => client({ M_URL: "http://a:b@127.0.0.1" })).toThrow("user name or password");
});
