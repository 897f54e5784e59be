import { createHash, hash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";

const FORMAT = 1;
const MANIFEST = "backup.json";
/** In the format of `sha256sum`, so that a backup can be checked with no unitares at hand. */
const CHECKSUMS = "SHA256SUMS";
const BACKUP_NAME = /^unitares-\d{8}T\d{9}Z$/;

const streamSchema = z.object({
  config: z.looseObject({
    name: z.string().regex(/^[\w-]+$/),
    metadata: z.record(z.string(), z.string()).optional(),
  }),
  state: z.looseObject({ messages: z.int(), last_seq: z.int() }),
  bytes: z.int(),
});
export type SavedStream = z.infer<typeof streamSchema>;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  takenAt: z.iso.datetime(),
  natsVersion: z.string(),
  log: z.object({ id: z.string(), partitions: z.int() }),
  streams: z.array(streamSchema),
  keys: z.enum(["plain", "encrypted", "none"]),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const streamFile = (name: string) => `${name}.snapshot`;
export const backupName = (time: Date) => `unitares-${time.toISOString().replace(/[-:.]/g, "")}`;

/** The finished backups in a folder, oldest first. */
export async function backupsIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => BACKUP_NAME.test(name));
  return names.toSorted().map((name) => join(folder, name));
}

/** `path` is one backup, or a folder of them, which stands for its newest. */
export async function findBackup(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory()) throw new Error(`${path} is not a directory, and a backup is one.`);
  if ([MANIFEST, CHECKSUMS].some((file) => existsSync(join(path, file)))) return path;
  const newest = (await backupsIn(path)).at(-1);
  if (newest) return newest;
  throw new Error(`${path} holds no ${MANIFEST}: it is no backup, or one that did not finish.`);
}

/** `digests` has the SHA-256 of every other file, by name. */
export async function writeManifest(
  directory: string,
  contents: Omit<Manifest, "format">,
  digests: ReadonlyMap<string, string>,
): Promise<void> {
  const text = `${JSON.stringify({ format: FORMAT, ...contents }, null, 2)}\n`;
  const all = [[MANIFEST, hash("sha256", text)], ...digests];
  const sums = all.map(([file, digest]) => `${digest}  ${file}\n`).join("");
  await writeFile(join(directory, MANIFEST), text, { mode: 0o600, flush: true });
  await writeFile(join(directory, CHECKSUMS), sums, { mode: 0o600, flush: true });
}

export class Backup {
  readonly directory: string;
  readonly manifest: Manifest;
  readonly #digests: ReadonlyMap<string, string>;

  static async open(directory: string): Promise<Backup> {
    const read = (file: string) =>
      readFile(join(directory, file)).catch((cause: unknown) => {
        throw damaged(directory, `${file} cannot be read.`, cause);
      });
    const lines = (await read(CHECKSUMS)).toString().matchAll(/([\da-f]{64}) [ *](\S+)/g);
    const digests = new Map(lines.map(([, digest = "", file = ""]) => [file, digest]));
    const text = await read(MANIFEST);
    if (hash("sha256", text) !== digests.get(MANIFEST)) {
      throw damaged(directory, `${MANIFEST} does not match its checksum in ${CHECKSUMS}.`);
    }
    const written = JSON.parse(text.toString()) as { format: number; release: string };
    if (written.format > FORMAT) {
      throw new Error(`This backup needs unitares ${written.release} or later.`);
    }
    return new Backup(directory, manifestSchema.parse(written), digests);
  }

  private constructor(directory: string, manifest: Manifest, digests: Map<string, string>) {
    this.directory = directory;
    this.manifest = manifest;
    this.#digests = digests;
  }

  /** Tells this backup from every other. */
  get id(): string {
    return this.#digests.get(MANIFEST) ?? "";
  }

  /** Reads a file to its end, and throws unless it is as it was written. */
  async check(file: string, bytes?: number, onRead?: (bytes: number) => void): Promise<void> {
    const path = join(this.directory, file);
    const size = (await stat(path).catch(() => undefined))?.size;
    if (size === undefined) throw damaged(this.directory, `${file} is missing.`);
    if (size < (bytes ?? 0)) {
      throw damaged(this.directory, `${file} is cut short: it has ${size} of ${bytes} bytes.`);
    }
    const digest = createHash("sha256");
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      digest.update(chunk);
      onRead?.(chunk.length);
    }
    if (digest.digest("hex") === this.#digests.get(file)) return;
    throw damaged(this.directory, `${file} does not match its checksum in ${CHECKSUMS}.`);
  }
}

function damaged(directory: string, fault: string, cause?: unknown): Error {
  return new Error(`The backup ${directory} is damaged, and nothing was restored. ${fault}`, {
    cause,
  });
}
