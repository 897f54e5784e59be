import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type LogCheckpoint, originOf, readCheckpoint } from "@unitares/audit-bundle";
import { signCheckpoint, signersOf, type TreeHead } from "@unitares/merkle";
import { raiseAlarm } from "@unitares/telemetry";
import writeFileAtomic from "write-file-atomic";
import type { AuditSettings } from "../settings.ts";
import type { TreeStore } from "../tree/tree-store.ts";

export interface Signed extends TreeHead {
  readonly note: string;
}

/**
 * The latest checkpoint of a partition, in two places: in NATS, for whichever replica comes next,
 * and beside the key, where somebody who can only rewrite NATS does not reach.
 */
export class CheckpointBook {
  readonly #settings: AuditSettings;
  readonly #store: TreeStore;
  readonly #origin: string;
  readonly #path: string;

  constructor(settings: AuditSettings, store: TreeStore, log: string, partition: number) {
    this.#settings = settings;
    this.#store = store;
    this.#origin = originOf(log, partition);
    this.#path = join(settings.directory, `${log}-${partition}.checkpoint`);
  }

  /** What any new checkpoint must extend. */
  async read(): Promise<LogCheckpoint[]> {
    const beside = await readFile(this.#path, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    return [...new Set([beside, await this.#store.checkpoint()])].flatMap((note) => {
      if (typeof note !== "string") return [];
      const checkpoint = readCheckpoint(note);
      if (checkpoint?.origin === this.#origin) return [checkpoint];
      raiseAlarm("checkpoint_damaged", "A stored checkpoint is unreadable", {
        origin: this.#origin,
      });
      return [];
    });
  }

  isOurs({ note }: Signed): boolean {
    const keys = this.#settings.signers.map(({ key }) => key);
    return signersOf(note, keys).length > 0;
  }

  /** Nobody sees a signature until both copies are durable, so none can later be contradicted. */
  async sign(head: TreeHead): Promise<Signed> {
    const note = signCheckpoint({ origin: this.#origin, ...head }, this.#settings.signers);
    await this.#store.saveCheckpoint(note);
    await writeFileAtomic(this.#path, note);
    return { ...head, note };
  }
}
