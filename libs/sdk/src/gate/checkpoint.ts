import { access, constants, stat } from "node:fs/promises";
import { isAbsolute } from "node:path";

/** The gate cannot see this disk. A backup counts if it is readable, and is not the target itself. */
export async function isUsableBackup(backup: string, target: unknown): Promise<boolean> {
  if (!isAbsolute(backup)) return false;
  try {
    await access(backup, constants.R_OK);
    const copy = await stat(backup);
    const original = typeof target === "string" ? await stat(target).catch(() => null) : null;
    // A link to the target, hard or symbolic, changes with it.
    return !(original?.dev === copy.dev && original.ino === copy.ino);
  } catch {
    return false;
  }
}
