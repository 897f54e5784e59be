import { selectionSchema } from "@unitares/contracts";
import { isHash } from "@unitares/merkle";
import { z } from "zod";
import { BundleError, readDocument } from "./text-files.ts";

export const BUNDLE_FORMAT = 1;
export const MANIFEST_FILE = "manifest.json";
export const eventsFile = (partition: number) => `events-${partition}.jsonl`;

const count = z.int().min(0);
const hash = z.string().refine(isHash, "must be a SHA-256 digest in base64");
const note = z.string().max(100_000);

const treeSchema = z.object({
  partition: count.max(255),
  checkpoint: note,
  /** How many lines its events file has. */
  events: count,
  /** In a partial export: the root of a tree of just those lines. */
  picked: hash.optional(),
  /** In a partial export: the subtrees after the last line. */
  omitted: z.array(z.tuple([count.max(49), hash])).default([]),
  /** In a partial export: consistency proofs to the checkpoint, from the sizes of anchors. */
  links: z.array(z.object({ size: count, proof: z.array(hash).max(128) })).default([]),
});

const manifestSchema = z.object({
  format: z.literal(BUNDLE_FORMAT, "must be the number 1. A later format needs a later release"),
  log: z.string().regex(/^[\w-]{1,100}$/),
  partitions: count.min(1).max(256),
  release: z.string().max(100),
  /** The id of the `ExportRecorded` event. */
  record: z.string().max(100),
  selection: selectionSchema,
  keys: z.array(z.string().max(300)).max(16),
  successions: z.array(note).max(1000),
  trees: z.array(treeSchema).max(256),
  seal: note,
});

export type Manifest = z.output<typeof manifestSchema>;
export type ExportedTree = Manifest["trees"][number];

export async function readManifest(path: string): Promise<Manifest> {
  const parsed = manifestSchema.safeParse(parseJson(await readDocument(path), path));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join(".") || "the file";
  throw new BundleError(`${path} is not a bundle's manifest: ${field}: ${issue?.message}.`);
}

export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new BundleError(`${path} is not valid JSON.`, { cause });
  }
}
