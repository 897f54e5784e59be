import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { temporaryDirectory } from "@unitares/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAnchor, readAnchor, readKeys } from "./anchor.ts";
import { openBundle } from "./bundle.ts";
import { frame } from "./leaf.ts";
import { commitOf, history, sampleBundle, signerNumber } from "./testing/sample.ts";
import { BundleError } from "./text-files.ts";
import { markerLine, receiveBundle } from "./transfer.ts";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const savedAs: [string, (text: string) => string | Uint8Array][] = [
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a BOM", (text) => `\ufeff${text}`],
  ["UTF-16", utf16],
  ["UTF-16, big end first", (text) => utf16(text).swap16()],
  ["no last newline", (text) => text.trimEnd()],
  ["blank lines and stray spaces", (text) => `\n${text.replaceAll("\n", " \n\n")}`],
];

function fileOf(content: string | Uint8Array): string {
  const path = join(temporaryDirectory(), "file");
  writeFileSync(path, content);
  return path;
}

const damage = (length: number) =>
  fc.array(
    fc.tuple(
      fc.nat(length),
      fc.oneof(fc.nat(2), fc.nat(400)),
      fc.oneof(
        fc.string({ unit: "binary", maxLength: 3 }),
        fc.constantFrom("", "\n", '"', "9", "\\"),
      ),
    ),
    { minLength: 1, maxLength: 3 },
  );
const damaged = (text: string, edits: readonly (readonly [number, number, string])[]) =>
  edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text);

function refusal(error: unknown): undefined {
  expect(error).toBeInstanceOf(BundleError);
}

async function commitsIn(directory: string) {
  return (await Array.fromAsync((await openBundle(directory)).commits(0))).flat();
}

describe("a bundle", () => {
  test("gives back every message byte for byte, and each of its lines is JSON", async () => {
    const event = '{"type":"Noted","key":"a"}';
    const texts = [
      frame([event, "not JSON", `${event},"writer":"identity"`, "", '{"a":\r1}'], [3, 4]),
      frame([event], undefined).replace("\n]}", ",\n]}"),
      frame([event, event], undefined).replace(",\n", "\n"),
      frame([event], [1, 2]).replace("[1,2]", "[01,2]"),
      '{"format":1,"events":[\n]}',
      "",
      "\0 no commit at all\n",
    ];
    const commits = texts.map((text, before) => commitOf(before + 1, text));
    const { directory, verify } = await sampleBundle([commits]);
    expect(await commitsIn(directory)).toEqual(commits);
    expect(await verify()).toMatchObject({ ok: true, events: 11 });
    const lines = readFileSync(join(directory, "events-0.jsonl"), "utf8").trimEnd().split("\n");
    expect(new Set(lines.map((line) => JSON.parse(line).writer))).toEqual(new Set(["policy"]));
  });

  test.for(savedAs)("verifies when saved with %s", async ([, save]) => {
    const { edit, verify } = await sampleBundle([history(400)]);
    edit("events-0.jsonl", save);
    edit("manifest.json", save);
    expect(await verify()).toMatchObject({ ok: true, events: 1200 });
  });

  test("verifies gzipped, and opens by its manifest or from a folder around it", async () => {
    const { directory, edit, verify } = await sampleBundle();
    edit("events-0.jsonl", (text) => gzipSync(text));
    renameSync(join(directory, "events-0.jsonl"), join(directory, "events-0.jsonl.gz"));
    expect((await verify()).ok).toBe(true);
    const around = temporaryDirectory();
    cpSync(directory, join(around, "unpacked"), { recursive: true });
    expect((await openBundle(around)).events).toBe(15);
    expect((await openBundle(join(directory, "manifest.json"))).events).toBe(15);
  });

  test("that cannot be read says why", async () => {
    const { directory, edit, verify } = await sampleBundle();
    await expect(openBundle(temporaryDirectory())).rejects.toThrow("not a finished export");
    await expect(openBundle(fileOf("PK"))).rejects.toThrow("unpacking");
    edit("events-0.jsonl", () => "x".repeat(9 * 1024 * 1024));
    await expect(verify()).rejects.toThrow("a line over 8 MiB");
    edit("manifest.json", (text) => text.replace('"format": 1', '"format": 2'));
    await expect(openBundle(directory)).rejects.toThrow("needs a later release");
  });

  test.for(["events-0.jsonl", "manifest.json"])(
    "with any damage to %s fails cleanly, or still holds the same history",
    async (file) => {
      const commits = history(3);
      const { directory, anchor, edit, verify } = await sampleBundle([commits]);
      const whole = readFileSync(join(directory, file), "utf8");
      const property = fc.asyncProperty(damage(whole.length), async (edits) => {
        edit(file, () => damaged(whole, edits));
        const read = await commitsIn(directory).catch(refusal);
        if ((await verify({ anchors: [anchor] }).catch(refusal))?.ok) expect(read).toEqual(commits);
      });
      await fc.assert(property, { seed: 6962, numRuns: 150 });
    },
  );

  test("that breaks off on its way leaves nothing behind", async () => {
    const directory = temporaryDirectory();
    const begun = [markerLine({ partition: 0, before: 0, total: 9 }), '{"leaf":0}\n'];
    const ending = (...last: string[]) =>
      receiveBundle(ReadableStream.from([...begun, ...last]), directory);
    await expect(ending()).rejects.toThrow("nothing was kept");
    await expect(ending(markerLine({ error: "No NATS" }))).rejects.toHaveProperty(
      "cause.message",
      "No NATS",
    );
  });
});

describe("an anchor", async () => {
  const signers = [signerNumber(2), signerNumber(1)];
  const { anchor, anchorText } = await sampleBundle([history(5), history(2, 1)], { signers });
  const notes = anchor.checkpoints.map(({ note }) => note).join("\n");

  test.for(savedAs)("is the same when saved with %s", async ([, save]) => {
    expect(await readAnchor(fileOf(save(anchorText)))).toEqual(anchor);
    expect((await readAnchor(fileOf(save(notes)))).checkpoints).toEqual(anchor.checkpoints);
  });

  test.for<[string, string | Uint8Array]>([
    ["a tool's reply", JSON.stringify({ result: { anchor: JSON.parse(anchorText) } })],
    ["a quoted mail", `Here:\n\n${anchorText.replace(/^/gm, "> ")}\nRegards`],
    ["a Markdown fence", `\`\`\`json\n${anchorText}\`\`\`\n`],
    ["notes quoted in a mail", `Here you are:\n\n${notes.replace(/^/gm, "> ")}\nRegards`],
    ["notes wrapped by a mail program", notes.replaceAll("unitares-audit ", "unitares-audit\n")],
    ["notes in Windows-1252", Buffer.from(notes.replaceAll("—", "\x97"), "latin1")],
    ["notes with a plain dash", notes.replaceAll("—", "--")],
  ])("is read from %s", async ([, content]) => {
    expect((await readAnchor(fileOf(content))).checkpoints).toEqual(anchor.checkpoints);
  });

  test("is read from a file that several were appended to", () => {
    const compact = `${JSON.stringify(JSON.parse(anchorText))}\n`;
    for (const text of [anchorText, compact, anchorText.replaceAll("\n", "\r\n")]) {
      expect(parseAnchor(text.repeat(3), "anchors").checkpoints).toHaveLength(6);
    }
  });

  test("is refused, not taken in part, when it is damaged", () => {
    expect(() => parseAnchor(notes.slice(0, -230), "a")).toThrow("damaged");
    expect(() => parseAnchor(anchorText.replace("\\n15\\n", "\\n14\\n"), "a")).toThrow("damaged");
    expect(() => parseAnchor(anchorText.slice(0, -20), "a")).toThrow("not valid JSON");
    expect(() => parseAnchor("", "a")).toThrow("holds no checkpoint");
  });

  test("with any damage fails cleanly, or claims nothing that was not signed", async () => {
    const heads = anchor.checkpoints.map(({ origin, size, root }) => [origin, size, root]);
    const property = fc.asyncProperty(damage(anchorText.length), async (edits) => {
      const read = await Promise.try(parseAnchor, damaged(anchorText, edits), "a").catch(refusal);
      for (const { origin, size, root } of read?.checkpoints ?? []) {
        expect(heads).toContainEqual([origin, size, root]);
      }
    });
    await fc.assert(property, { seed: 6962, numRuns: 1000 });
  });

  test("gives its keys, as a key file or a key itself does", async () => {
    const keys = signers.map(({ key }) => key);
    expect(await readKeys(fileOf(anchorText))).toEqual(keys);
    expect(await readKeys(fileOf(utf16(`${keys.join("\r\n")}\r\n`)))).toEqual(keys);
    expect(await readKeys(` ${keys[0]}\n`)).toEqual(keys.slice(0, 1));
    await expect(readKeys(`${keys[0]}`.slice(0, -1))).rejects.toThrow("mistyped");
  });
});
