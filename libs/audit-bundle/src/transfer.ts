import { appendFile, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventsFile, MANIFEST_FILE, type Manifest } from "./manifest.ts";
import { asciiJson, BundleError, splitLines } from "./text-files.ts";

/** Over HTTP a bundle is one stream of JSON Lines: its events, with these lines among them. */
export type Marker =
  /** The events of a partition follow. `before` and `total` count leaves, for a progress bar. */
  | { readonly partition: number; readonly before: number; readonly total: number }
  | { readonly manifest: Manifest }
  | { readonly error: string };

export const markerLine = (marker: Marker) => `${JSON.stringify(marker)}\n`;

const LEAF = '{"leaf":';

/** Makes the directory. Nothing that is already there may be overwritten, or taken for part of the bundle. */
export async function prepareDirectory(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  if ((await readdir(directory)).length === 0) return;
  throw new BundleError(`${directory} is not empty. An export needs a directory of its own.`);
}

/** Unpacks the stream. The manifest comes last, and an export that breaks off leaves no files. */
export async function receiveBundle(
  stream: AsyncIterable<string>,
  directory: string,
  onProgress?: (done: number, total: number) => void,
): Promise<Manifest> {
  const written: string[] = [];
  let [before, total] = [0, 0];
  let events: string[] = [];
  const flush = async () => {
    const [path, last] = [written.at(-1), events.at(-1)];
    if (!path || !last) return;
    await appendFile(path, `${events.join("\n")}\n`);
    onProgress?.(before + Number.parseInt(last.slice(LEAF.length), 10), total);
    events = [];
  };
  try {
    for await (const lines of splitLines(stream, "The export")) {
      for (const line of lines) {
        if (line.startsWith(LEAF)) events.push(line);
        if (line.startsWith(LEAF) || !line) continue;
        await flush();
        const marker = JSON.parse(line) as Marker;
        if ("error" in marker) throw new Error(marker.error);
        if ("manifest" in marker) {
          await writeFile(join(directory, MANIFEST_FILE), asciiJson(marker.manifest), {
            flag: "wx",
          });
          return marker.manifest;
        }
        ({ before, total } = marker);
        const path = join(directory, eventsFile(Math.trunc(marker.partition)));
        await writeFile(path, "", { flag: "wx" });
        written.push(path);
      }
      await flush();
    }
    throw new Error("The server stopped before the end.");
  } catch (cause) {
    await Promise.all(written.map((path) => rm(path)));
    throw new BundleError("The export failed, and nothing was kept.", { cause });
  }
}
