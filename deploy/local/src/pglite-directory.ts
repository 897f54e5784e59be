import { existsSync } from "node:fs";
import { mkdir, open, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { uptime } from "node:os";
import { join, resolve } from "node:path";

const FLUSHED = "flushed";
const CLOCK_TOLERANCE_MS = 5_000;

const bootTime = () => Math.round(Date.now() - uptime() * 1000);

/**
 * PGlite never calls fsync. Its files survive a killed process, whose writes the kernel still
 * holds, but after a power cut they may open and be silently wrong. So a marker beside them says
 * either that they were flushed, or during which boot they were last written.
 */
export class PgliteDirectory {
  readonly data: string;
  readonly #marker: string;

  constructor(directory: string) {
    this.data = resolve(directory, "pgdata");
    this.#marker = resolve(directory, "state");
  }

  /** False too when the first initialisation never finished. */
  async isTrustworthy(): Promise<boolean> {
    if (!existsSync(this.#marker)) return false;
    const state = await readFile(this.#marker, "utf8");
    return state === FLUSHED || Math.abs(Number(state) - bootTime()) < CLOCK_TOLERANCE_MS;
  }

  markInUse(): Promise<void> {
    return writeFile(this.#marker, String(bootTime()), { flush: true });
  }

  async flush(): Promise<void> {
    const entries = await readdir(this.data, { recursive: true });
    for (const entry of [...entries, "."]) {
      await using file = await open(join(this.data, entry));
      await file.sync();
    }
    await writeFile(this.#marker, FLUSHED);
  }

  async wipe(): Promise<void> {
    await rm(this.#marker, { force: true });
    await rm(this.data, { recursive: true, force: true });
    await mkdir(this.data, { recursive: true, mode: 0o700 });
  }
}
