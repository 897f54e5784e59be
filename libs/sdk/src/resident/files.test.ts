import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { homeFile } from "./files.ts";
import { loadState, saveState } from "./state-file.ts";
import { trimLog } from "./trim-log.ts";

function fileHolding(text: string): string {
  const path = join(temporaryDirectory(), "file");
  writeFileSync(path, text);
  return path;
}

const LONG = `${"é".repeat(70_000)}\n`;

test.each([
  ["a\nb\nc\n", "b\nc\n"],
  ["a\r\nb\r\nc", "b\r\nc"],
  ["a\nb\n", "a\nb\n"],
  ["", ""],
  [`${LONG}1${LONG}2${LONG}`, `1${LONG}2${LONG}`],
])("trimming keeps the last lines: %#", (before, after) => {
  const path = fileHolding(before);
  trimLog(path, 2);
  expect(readFileSync(path, "utf8")).toBe(after);
});

test("whoever holds the log open goes on writing to it after a trim", () => {
  const path = fileHolding("a\nb\n");
  const writer = openSync(path, "a");
  trimLog(path, 1);
  writeSync(writer, "c\n");
  closeSync(writer);
  expect(readFileSync(path, "utf8")).toBe("b\nc\n");
});

test("state keeps values that JSON has no form for, in a private file", async () => {
  const path = join(temporaryDirectory(), "new", "state.json");
  expect(await loadState(path)).toEqual({});
  await saveState(path, { at: new Date(0), big: 1n, seen: new Set([1]), by: new Map([["a", 2]]) });
  const saved = { at: "1970-01-01T00:00:00.000Z", big: "1", seen: [1], by: { a: 2 } };
  expect(await loadState(path)).toEqual(saved);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a reader never sees half a state, and a failed save keeps the old one", async () => {
  const path = fileHolding('\uFEFF{"text":""}');
  const saves = ["a", "b", "c"].map((letter) => saveState(path, { text: letter.repeat(500_000) }));
  for (let read = 0; read < 20; read++) expect(await loadState(path)).toHaveProperty("text");
  await Promise.all(saves);
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  await expect(saveState(path, circular)).rejects.toThrow("circular");
  await expect(saveState(path, [])).rejects.toThrow("must be an object");
  expect(await loadState(path)).toHaveProperty("text");
  expect(readdirSync(dirname(path))).toEqual(["file"]);
});

test("a damaged state is an error, never an empty one", async () => {
  await expect(loadState(fileHolding('{"cursor": 4'))).rejects.toThrow("is not a JSON object");
});

test("no name leads out of its folder", () => {
  const path = homeFile("anchors", "../Team/Scout");
  expect([basename(dirname(path)), basename(path)]).toEqual(["anchors", "..%2Fteam%2Fscout.json"]);
});
