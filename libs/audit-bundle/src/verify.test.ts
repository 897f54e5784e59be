import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashLeaf } from "@unitares/merkle";
import { describe, expect, test } from "vitest";
import { parseAnchor } from "./anchor.ts";
import { parseEntry } from "./entry.ts";
import { signSuccession } from "./statements.ts";
import { commitOf, history, sampleBundle, signerNumber } from "./testing/sample.ts";

const changing = (number: number, change: (line: string) => string) => (lines: string[]) =>
  lines.map((line, before) => (before + 1 === number ? change(line) : line));
const rehashed = (line: string) =>
  line.replace(/"hash":"[^"]+"/, `"hash":"${hashLeaf(parseEntry(line)?.hashed ?? "")}"`);
const lowerRisk = (text: string) => text.replace('"risk":1', '"risk":0');

describe("an honest bundle", () => {
  test("passes, and says what it could not establish", async () => {
    const result = await (await sampleBundle()).verify();
    expect(result).toMatchObject({ ok: true, events: 15 });
    expect(result.unestablished).toEqual([
      expect.stringContaining("Who signed it"),
      expect.stringContaining("rewrite or cut the history"),
    ]);
  });

  test("leaves nothing open against an anchor of all of it", async () => {
    const { verify, anchor } = await sampleBundle([history(5), history(2, 1), []]);
    expect(await verify({ anchors: [anchor] })).toMatchObject({
      ok: true,
      events: 21,
      unestablished: [],
    });
  });

  test("extends older anchors", async () => {
    const older = await Promise.all([3, 0, 2].map((commits) => sampleBundle([history(commits)])));
    const result = await (await sampleBundle()).verify({
      anchors: older.map(({ anchor }) => anchor),
    });
    expect(result.unestablished).toEqual([expect.stringContaining("the 6 events that no anchor")]);
  });
});

describe("names the first bad position", () => {
  test.for<[string, (lines: string[]) => string[], string, number | undefined]>([
    ["an edited event", changing(8, lowerRisk), "e-0-3-1", 8],
    ["an edited time", changing(7, (line) => line.replace("2030", "2029")), "e-0-3-0", 7],
    ["an edited writer", changing(7, (line) => line.replace("policy", "audit")), "e-0-3-0", 7],
    ["an edited id", changing(8, (line) => line.replace("e-0-3-1", "e-0-9-9")), "e-0-3-1", 8],
    ["an added field", changing(8, (line) => line.replace(/\}$/, ',"writer":"x"}')), "e-0-3-1", 8],
    ["a dropped event", (lines) => lines.toSpliced(7, 1), "e-0-3-1", 8],
    ["a dropped end of a commit", (lines) => lines.toSpliced(8, 1), "e-0-3-2", 9],
    ["a dropped commit", (lines) => lines.toSpliced(6, 3), "e-0-3-0", 7],
    ["a dropped start", (lines) => lines.slice(1), "e-0-1-0", 1],
    ["a repeated event", (lines) => lines.toSpliced(8, 0, lines[7] ?? ""), "e-0-3-1", 9],
    [
      "an inserted event",
      (lines) => lines.toSpliced(7, 0, lowerRisk(lines[7] ?? "")),
      "e-0-3-1",
      8,
    ],
    ["an appended event", (lines) => [...lines, lines[0] ?? ""], "e-0-1-0", 16],
    [
      "two swapped events",
      (lines) => lines.toSpliced(7, 2, lines[8] ?? "", lines[7] ?? ""),
      "e-0-3-1",
      8,
    ],
    ["a cut tail", (lines) => lines.slice(0, 12), "e-0-5-0", undefined],
    [
      "a tail cut within a line",
      (lines) => [...lines.slice(0, 13), '{"leaf":13,"ha'],
      "e-0-5-1",
      14,
    ],
    ["an emptied file", () => [], "e-0-1-0", undefined],
    [
      "the first of two edits",
      (lines) => changing(5, lowerRisk)(changing(8, lowerRisk)(lines)),
      "e-0-2-1",
      5,
    ],
  ])("of %s", async ([, tamper, position, line]) => {
    const bundle = await sampleBundle();
    bundle.editLines(tamper);
    const { ok, fault } = await bundle.verify();
    expect([ok, fault?.position, fault?.line]).toEqual([false, position, line]);
  });

  test("or the span, where the event's hash was patched too", async () => {
    const bundle = await sampleBundle();
    bundle.editLines(changing(8, (line) => rehashed(lowerRisk(line))));
    expect((await bundle.verify()).fault).toMatchObject({
      position: "e-0-1-0",
      through: "e-0-5-2",
    });
  });

  test("of an event hidden from jq in a string", async () => {
    const bundle = await sampleBundle();
    const hide = (line: string) =>
      line.replace(/"event":(.*)\}$/s, (_, event: string) => `"text":${JSON.stringify(event)}}`);
    bundle.editLines(changing(8, hide));
    expect((await bundle.verify()).fault?.position).toBe("e-0-3-1");
  });
});

describe("a bundle with parts changed", () => {
  const both = () => sampleBundle([history(5), history(2, 1)]);

  test("fails without one of its files", async () => {
    const { directory, verify } = await both();
    rmSync(join(directory, "events-1.jsonl"));
    expect((await verify()).fault).toMatchObject({ position: "e-1-1-0" });
  });

  test.each(["events-2.jsonl", "events-1.jsonl.gz"])(
    "fails with %s, which nothing vouches for",
    async (file) => {
      const { directory, verify } = await both();
      copyFileSync(join(directory, "events-1.jsonl"), join(directory, file));
      expect((await verify()).fault).toMatchObject({ file });
    },
  );

  test("fails when a partition leaves the manifest too", async () => {
    const { directory, manifest, edit, verify } = await both();
    rmSync(join(directory, "events-1.jsonl"));
    const trees = manifest.trees.slice(0, 1);
    edit("manifest.json", () => JSON.stringify({ ...manifest, partitions: 1, trees }));
    expect((await verify()).fault?.message).toContain("not as the server sealed it");
  });

  test("fails when the tail is cut back to an older, genuine checkpoint", async () => {
    const { manifest, edit, editLines, verify } = await sampleBundle();
    const { trees } = (await sampleBundle([history(3)])).manifest;
    editLines((lines) => lines.slice(0, 9));
    edit("manifest.json", () => JSON.stringify({ ...manifest, trees }));
    expect((await verify()).fault?.message).toContain("not as the server sealed it");
  });
});

describe("a history signed afresh with the real key", () => {
  test("passes alone, and fails against the anchors, between the two that it splits", async () => {
    const [early, late] = await Promise.all([
      sampleBundle([history(2)]),
      sampleBundle([history(4)]),
    ]);
    const commits = history(5);
    const forged = await sampleBundle([
      commits.with(2, commitOf(3, lowerRisk(commits[2]?.text ?? ""))),
    ]);
    expect((await forged.verify({ anchors: [early.anchor] })).ok).toBe(true);
    const { fault } = await forged.verify({ anchors: [early.anchor, late.anchor] });
    expect(fault).toMatchObject({ position: "e-0-3-0", through: "e-0-4-2" });
    expect(fault?.message).toContain("rewritten");
  });

  test("fails against the anchor when its tail is cut", async () => {
    const { anchor } = await sampleBundle();
    const { fault } = await (await sampleBundle([history(3)])).verify({ anchors: [anchor] });
    expect(fault).toMatchObject({ position: "e-0-4-0", after: "e-0-3-2" });
  });

  test("fails even alone when it leaves a gap", async () => {
    const forged = await sampleBundle([history(5).toSpliced(2, 1)]);
    expect((await forged.verify()).fault?.position).toBe("e-0-3-0");
  });

  test("fails against the anchor as a new log, or with fewer partitions", async () => {
    const anchors = [(await sampleBundle([history(5), history(1, 1)])).anchor];
    const renamed = await sampleBundle([history(5), history(1, 1)], { log: "another" });
    expect((await renamed.verify({ anchors })).fault?.message).toContain("of log sample");
    expect((await (await sampleBundle()).verify({ anchors })).fault?.partition).toBe(1);
  });
});

describe("keys", () => {
  const [first, second, third] = [signerNumber(1), signerNumber(2), signerNumber(3)];
  const chain = [signSuccession(first, second.key), signSuccession(second, third.key)];

  test("a stranger's signature fails against a key or an anchor", async () => {
    const { anchor } = await sampleBundle([history(2)]);
    const { verify } = await sampleBundle(undefined, { signers: [third] });
    expect((await verify({ keys: [first.key] })).fault?.message).toContain(third.key);
    expect((await verify({ anchors: [anchor] })).fault?.message).toContain("not the anchor's key");
    expect((await verify({ anchors: [anchor], keys: [third.key] })).ok).toBe(true);
  });

  test("trust follows successions forwards, from a plain note too, and never back", async () => {
    const old = await sampleBundle([history(2)], { successions: chain });
    const note = parseAnchor(old.anchor.checkpoints[0]?.note ?? "", "note");
    const { verify } = await sampleBundle(undefined, { signers: [third], successions: chain });
    expect((await verify({ anchors: [old.anchor] })).ok).toBe(true);
    expect((await verify({ anchors: [note] })).ok).toBe(true);
    expect((await old.verify({ keys: [third.key] })).ok).toBe(false);
  });

  test("a succession counts only if the older key signed it", async () => {
    const claimed = signSuccession({ ...third, key: first.key }, third.key);
    const { verify } = await sampleBundle(undefined, { signers: [third], successions: [claimed] });
    expect((await verify({ keys: [first.key] })).ok).toBe(false);
  });
});
