import { expect, test } from "vitest";
import { looksHarmless } from "./looks-harmless.ts";

type Case = [tool: string, params: Record<string, unknown>];

test.each<Case>([
  ["getWeather", { city: "Oslo" }],
  ["weather", { city: "Oslo" }],
  ["add", { a: 1, b: 2 }],
  ["mcp__maths__add", { a: 1, b: 2 }],
  ["get_order", { id: 7 }],
  ["search_emails", { subject: "Invoice" }],
  ["convert_currency", { amount: 5, to: "NOK" }],
  ["query", { query: "SELECT * FROM users" }],
  ["search", { query: "how to drop table partitions" }],
])("%s with %j looks harmless", (tool, params) => {
  expect(looksHarmless(tool, params)).toBe(true);
});

test.each<Case>([
  ["deleteDatabase", {}],
  ["deleteusers", {}],
  ["get_and_delete", {}],
  ["add", { user: "ada" }],
  ["add_funds", { account: 1, dollars: 500 }],
  ["make_payment", {}],
  ["email_customer", {}],
  ["email_list", {}],
  ["tweet", { text: "Hello" }],
  ["python_repl", {}],
  ["sandbox", { code: "import os" }],
  ["stripe", { amount: 500 }],
  ["helper", { command: "ls" }],
  ["query", { query: "SELECT 1; DROP TABLE users" }],
  ["query", { query: "mutation { closeAccount }" }],
])("%s with %j does not", (tool, params) => {
  expect(looksHarmless(tool, params)).toBe(false);
});
