import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseCheckpoint, signCheckpoint } from "./checkpoint.ts";
import { hashLeaf } from "./hash.ts";
import { isVerifierKey, noteText, signerFrom, signersOf, signNote } from "./note.ts";

// The example of golang.org/x/mod/sumdb/note, the format's reference implementation.
const SEED = Buffer.from("AYEKFALVFGyNhPJEMzD1QIDr+Y7hfZx09iUvxdXHKDFz", "base64").subarray(1);
const KEY = "PeterNeumann+c74f20a3+ARpc2QcUPDhMQegwxbzhKqiBfsVkmqq/LDE4izWy10TW";
const TEXT =
  "If you think cryptography is the answer to your problem,\nthen you don't know what your problem is.\n";
const NOTE = `${TEXT}\n— PeterNeumann x08go/ZJkuBS9UG/SffcvIAQxVBtiFupLLr8pAcElZInNIuGUgYN1FFYC2pZSNXgKvqfqdngotpRZb6KE6RyyBwJnAM=\n`;

const peter = signerFrom("PeterNeumann", SEED);
const other = signerFrom("other", new Uint8Array(32));
const checkpoint = { origin: "example.com/log", size: 1234, root: hashLeaf("root") };

test("derives the published key and writes the published note", () => {
  expect(peter.key).toBe(KEY);
  expect(signNote(TEXT, [peter])).toBe(NOTE);
  expect(signersOf(NOTE, [other.key, KEY])).toEqual([KEY]);
});

test("skips the signatures of keys that it does not know", () => {
  expect(signersOf(signNote(TEXT, [other, peter]), [KEY])).toEqual([KEY]);
});

test("refuses a key whose id does not match it", () => {
  expect([KEY, KEY.replace("Peter", "Petra"), KEY.slice(0, -1)].map(isVerifierKey)).toEqual([
    true,
    false,
    false,
  ]);
});

test("reads a checkpoint back, with sizes in one spelling only", () => {
  const note = signCheckpoint(checkpoint, [peter]);
  expect(parseCheckpoint(note)).toEqual(checkpoint);
  for (const size of ["01234", "-1", "1e3", "9007199254740993", ""]) {
    expect(parseCheckpoint(note.replace("1234", size))).toBeUndefined();
  }
});

test("no damage makes the parser throw, or a key vouch for other words", async () => {
  const note = signCheckpoint(checkpoint, [peter]);
  const edit = fc.tuple(
    fc.nat(note.length),
    fc.nat(3),
    fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom("\n", "\n\n", "— ", "+")),
  );
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const damaged = edits.reduce(
      (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
      note,
    );
    const read = parseCheckpoint(damaged);
    if (signersOf(damaged, [KEY]).length === 0) return;
    expect(noteText(damaged)).toBe(noteText(note));
    expect(read).toEqual(checkpoint);
  });
  await fc.assert(property, { seed: 9162, numRuns: 1500 });
});
