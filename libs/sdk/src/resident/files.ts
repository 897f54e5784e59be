import { randomUUID } from "node:crypto";
import { link, mkdir, open, readFile, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

/** `~/.unitares/<folder>/<name in lower case>.json`, for any name. */
export function homeFile(folder: string, name: string): string {
  const safe = name.toLowerCase().replace(/[/\\%\p{Cc}]/gu, encodeURIComponent);
  return join(homedir(), ".unitares", folder, `${safe}.json`);
}

export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === code;
}

/** Undefined only when the file does not exist. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

/**
 * A reader sees the old file or the new one, even after a crash. Only its owner can read it.
 * With `create`, it fails with EEXIST rather than replace a file.
 */
export async function writeAtomically(path: string, text: string, mode: "create" | "replace") {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    const file = await open(draft, "wx", 0o600);
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
    await (mode === "create" ? link : rename)(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
