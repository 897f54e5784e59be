import type { LogCheckpoint } from "@unitares/audit-bundle";
import { CheckpointAbandoned, type Declined, FLEET } from "@unitares/contracts";
import { type EventLog, type Owner, pause, UnavailableError } from "@unitares/event-log";
import { meter, raiseAlarm } from "@unitares/telemetry";
import type { AuditSettings } from "../settings.ts";
import type { PartitionTree } from "../tree/partition-tree.ts";
import { Disagreement } from "../tree/span.ts";
import { createAuditStream, TreeStore } from "../tree/tree-store.ts";
import { CheckpointBook } from "./checkpoint-book.ts";
import { commitsLost, recoverTree, type Surroundings } from "./recover-tree.ts";
import { Signing } from "./signing.ts";

/** A refusal is looked into again, in case the log has been restored, for a twentieth of the time. */
const RETRY_MS = 30_000;
const RETRY_REST = 20;

const refusing = meter.createObservableGauge("unitares_audit_refusing", {
  description: "1 while the log contradicts a checkpoint, so that nothing more is signed",
});
const unsignedSeconds = meter.createObservableGauge("unitares_audit_unsigned_seconds", {
  description: "How long the oldest write that no checkpoint covers has waited",
});

/** Signs one partition for one tenure of its owner, and never signs two histories. */
export class Notary {
  readonly store: TreeStore;
  readonly #owner: Owner;
  readonly #settings: AuditSettings;
  readonly #around: Surroundings;
  #signing: Signing | undefined;
  #tree: PartitionTree | undefined;
  #refusal: string | undefined;
  /** Carried from one attempt to the next, so that failing again and again shows in the gauge. */
  #unsignedSince = Date.now();

  constructor(log: EventLog, owner: Owner, settings: AuditSettings) {
    const { partition, signal } = owner;
    const store = new TreeStore(log, partition);
    const book = new CheckpointBook(settings, store, log.id, partition);
    this.store = store;
    this.#owner = owner;
    this.#settings = settings;
    this.#around = { log, partition, store, book, signal };
    this.#reportHealth();
  }

  async run(): Promise<void> {
    const { log, partition, signal } = this.#around;
    await createAuditStream(log);
    while (!signal.aborted) {
      const started = performance.now();
      const cause = await this.#signWhileHonest();
      if (!cause) return;
      this.#refusal = `Partition ${partition} is no longer signed. ${cause}`;
      raiseAlarm("log_rewritten", this.#refusal, { partition });
      await pause(Math.max(RETRY_MS, RETRY_REST * (performance.now() - started)), signal);
    }
  }

  /** Runs `work` once the tree holds every write answered before this call. */
  async attest<Result>(work: (signing: Signing) => Promise<Result>): Promise<Result | Declined> {
    if (this.#refusal) return { declined: this.#refusal, alarm: true };
    const signing = this.#signing;
    if (!signing) throw stillReading();
    return this.#guarded(() => signing.caughtUp().then(() => work(signing)));
  }

  /** The tree only as an index of the log, which is wanted most while there is an alarm. */
  search<Result>(work: (tree: PartitionTree) => Promise<Result>): Promise<Result> {
    const tree = this.#tree;
    if (!tree) throw this.#refusal ? new UnavailableError(this.#refusal) : stillReading();
    return this.#guarded(async () => {
      await this.#signing?.caughtUp();
      return work(tree);
    });
  }

  async #guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    const signing = this.#signing;
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof RangeError || cause instanceof TypeError) throw cause;
      if (cause instanceof Disagreement) signing?.fail(cause);
      throw new UnavailableError(`The audit service cannot answer now. ${String(cause)}`, {
        cause,
      });
    }
  }

  /** Gives the reason for not signing, or nothing when the partition moves on. */
  async #signWhileHonest(): Promise<string | undefined> {
    const lost = await commitsLost(this.#around);
    if (lost > 0) return `${lost} commit(s) were removed from the log. Restore it from a backup.`;
    const recovered = await recoverTree(this.#around);
    const { tree, contradicted } = recovered;
    this.#tree = tree;
    if (contradicted.some(({ root }) => !this.#settings.abandoned.includes(root))) {
      return contradiction(contradicted, tree.size);
    }
    for (const { note } of contradicted)
      await this.#owner.record(CheckpointAbandoned, FLEET, { note });
    const signing = new Signing(recovered, this.#around, this.#unsignedSince);
    [this.#signing, this.#refusal] = [signing, undefined];
    await signing.run().finally(() => {
      this.#signing = undefined;
      this.#unsignedSince = signing.unsignedSince ?? Date.now();
    });
    return undefined;
  }

  #reportHealth(): void {
    const { partition, signal } = this.#around;
    const gauges = [refusing, unsignedSeconds];
    const observe: Parameters<typeof meter.addBatchObservableCallback>[0] = (result) => {
      const since = this.#signing ? this.#signing.unsignedSince : this.#unsignedSince;
      result.observe(refusing, Number(this.#refusal !== undefined), { partition });
      result.observe(unsignedSeconds, since ? (Date.now() - since) / 1000 : 0, { partition });
    };
    if (signal.aborted) return;
    meter.addBatchObservableCallback(observe, gauges);
    signal.addEventListener("abort", () => meter.removeBatchObservableCallback(observe, gauges));
  }
}

const stillReading = () => new UnavailableError("The audit service is still hashing the log.");

function contradiction(contradicted: readonly LogCheckpoint[], size: number): string {
  const signed = Math.max(...contradicted.map((checkpoint) => checkpoint.size));
  const roots = [...new Set(contradicted.map(({ root }) => root))].join();
  const finding =
    signed > size
      ? `The log was cut: it has ${size} events, and ${signed} were signed.`
      : `The log was rewritten: its first ${signed} events are not those that were signed.`;
  return `${finding} Restore it, or accept the loss with UNITARES_AUDIT_ABANDON=${roots}`;
}
