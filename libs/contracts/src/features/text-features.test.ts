import * as fc from "fast-check";
import { expect, test } from "vitest";
import { extractTextFeatures, textFeaturesSchema } from "./text-features.ts";

const report =
  "Plan?\n\n- one\n  * two\n12. three\n• four\n\n```js\nf()\n```\n\nOnBoard, leave_note?";

test("counts each feature of a report", () => {
  expect(extractTextFeatures(report)).toEqual({
    tokens: 18,
    codeBlocks: 1,
    listLines: 4,
    paragraphs: 4,
    questions: 2,
    toolMentions: 2,
  });
});

test("reads Windows line endings as plain ones", () => {
  expect(extractTextFeatures(report.replaceAll("\n", "\r\n"))).toEqual(extractTextFeatures(report));
});

test.for(["-x", "1.5 s", "12", "12.", "-", ". x", "a - b"])("%j is no list line", (text) => {
  expect(extractTextFeatures(text).listLines).toBe(0);
});

test("agrees with the plain definitions on any text", async () => {
  const piece = fc.constantFrom("\n", "\n\n", " ", "\t", "-", "•", "1", ".", "`", "```", "a", "😀");
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: "max" }), (text) => {
      expect(textFeaturesSchema.parse(extractTextFeatures(text))).toMatchObject({
        tokens: Math.floor(Array.from(text).length / 4),
        codeBlocks: text.match(/```.*?```/gs)?.length ?? 0,
        listLines: text.match(/^[ \t]*(?:[-*•]|\d+\.)(?=\s)/gm)?.length ?? 0,
        paragraphs: text.split("\n\n").filter((chunk) => chunk.trim() !== "").length,
      });
    }),
    { numRuns: 500 },
  );
});

test.for([" ", "\n", " \n", "\r", "1", "`", "?", "\ud83d", "get_"])(
  "gets through a megabyte of %j",
  (piece) => {
    const features = extractTextFeatures(piece.repeat(2 ** 20 / piece.length));
    expect(features).toMatchObject({ tokens: 2 ** 18, listLines: 0, toolMentions: 0 });
  },
);
