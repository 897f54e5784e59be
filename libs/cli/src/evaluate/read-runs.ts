import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";

const truth = z.union(
  [z.boolean(), z.stringbool(), z.literal([0, 1]).transform(Boolean)],
  "must be true or false",
);

/** Exports hold arguments as text or as an object, and ids as text or as a number. */
const text = z
  .unknown()
  .optional()
  .transform((value) =>
    typeof value === "string" ? value : value == null ? "" : JSON.stringify(value),
  );

/** An empty cell states no confidence, and must not read as zero. */
const confidence = z.preprocess(
  (value) => (typeof value === "string" ? (value.trim() ? Number(value) : undefined) : value),
  z.number("must be a number from 0 to 1").min(0).max(1).nullish(),
);

const stepSchema = z.object({
  text,
  tool: text,
  input: text,
  ok: truth.nullish(),
  confidence,
});

const runSchema = z.object({
  task_id: text,
  source: text,
  success: truth,
  steps: z.array(stepSchema, "must be a list of steps"),
});

export type Run = z.output<typeof runSchema>;
export type Step = Run["steps"][number];

/** Streams the runs of a JSON Lines file, which is gzipped if its name says so. */
export async function* readRuns(file: string): AsyncGenerator<Run> {
  let number = 0;
  for await (const line of linesOf(file)) {
    number++;
    if (line.trim() !== "") yield parseRun(line, `${file}, line ${number}`);
  }
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const stored = createReadStream(file);
  // The pipeline hands a failure to its last stream, where the reader meets it.
  const bytes = /\.gz$/i.test(file) ? pipeline(stored, createGunzip(), () => {}) : stored;
  const input = Readable.from(
    ReadableStream.from<Uint8Array>(bytes).pipeThrough(new TextDecoderStream()),
  );
  try {
    yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  } catch (cause) {
    throw new Error(`Cannot read ${file}`, { cause });
  }
}

function parseRun(line: string, place: string): Run {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    throw new Error(
      `${place}: not JSON. The file must be UTF-8 text, or gzip named .gz, with one run on each line.`,
      { cause },
    );
  }
  const parsed = runSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new Error(
    `${place}: ${field ? `${field}: ${issue?.message}` : "each line must be one run, as an object."}`,
  );
}
