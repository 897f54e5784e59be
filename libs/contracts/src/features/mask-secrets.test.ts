import { expect, test } from "vitest";
import { excerptOf, maskSecrets, maskSecretsIn } from "./mask-secrets.ts";

const filler = (length: number) => "aB3x".repeat(length).slice(0, length);

test.each([
  [`key sk-${filler(40)} used`, "key [masked] used"],
  [`ghp_${filler(36)}`, "[masked]"],
  [`AKIA${"Q".repeat(16)}.`, "[masked]."],
  [`session s1.${filler(43)}`, "session [masked]"],
  ["uuid 9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d", "uuid [masked]"],
  ["DB_PASSWORD=hunter2 next", "DB_PASSWORD=[masked] next"],
  ['{"api_key": "two words"}', '{"api_key": [masked]}'],
  ["mysql --password hunter2", "mysql --password [masked]"],
  [`Authorization: Bearer ${filler(20)}`, "Authorization: Bearer [masked]"],
  ["postgres://app:hunter2@db/main", "postgres://app:[masked]@db/main"],
  ["-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- after", "[masked] after"],
  ["-----BEGIN PRIVATE KEY-----\ncut short", "[masked]"],
])("masks %s", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test.each([
  "Refactored the tokenizer; 120 tokens used",
  "The password reset flow is fixed",
  "agent 6dd1222a-4f02-8246-81b0-8afc1ee8d672 at https://example.com:8443/a@b",
  "commit 9b1deb4d3b7d4bad9bdd2b0d7b3dcb6d9b1deb4d in task-runner-configuration",
])("leaves alone: %s", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test("masks inside JSON and keeps its structure", () => {
  const detail = { password: "hunter2", max_tokens: 5, runs: [{ log: "token=abc" }], none: null };
  expect(maskSecretsIn(detail)).toEqual({
    ...detail,
    password: "[masked]",
    runs: [{ log: "token=[masked]" }],
  });
});

test("an excerpt never ends in half a secret or half a character", () => {
  expect(excerptOf(`${"x ".repeat(10)}sk-${filler(40)}`, 30)).toBe(`${"x ".repeat(10)}[masked]`);
  expect(excerptOf("😀".repeat(100), 10)).toBe(`${"😀".repeat(4)}…`);
});
