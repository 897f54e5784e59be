import type { Offset, ServiceName } from "@unitares/contracts";
import { tally } from "@unitares/telemetry";
import { sendAnswers } from "../client/answers.ts";
import { COMMIT_BYTES, encodeCommit, type SealedEvent } from "../log/commit.ts";
import { UnavailableError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";
import { Watermark } from "../log/watermark.ts";

/** With this many decisions unwritten, the owner stops reading until the log catches up. */
const BACKLOG_DECISIONS = 8192;

const countDecision = tally(
  "unitares_decisions",
  "Decided events that this replica has made durable, by type and by result",
  ["kind", "result"],
);

interface Pending {
  readonly events: readonly SealedEvent[];
  /** The last input consumed when these events were produced. */
  readonly through: Offset;
}

/**
 * Writes one service's subject in one partition, one fenced commit at a time. Whatever is decided
 * while a commit is in flight goes in the next. After one failure it writes nothing more.
 */
export class CommitWriter {
  readonly #log: EventLog;
  readonly #partition: number;
  readonly #service: ServiceName;
  readonly #onFailure: (error: Error) => void;
  readonly #acknowledged = new Watermark();
  #pending: Pending[] = [];
  #added = 0;
  #fence: number;
  #writing = false;

  constructor(
    log: EventLog,
    { partition, service, fence }: { partition: number; service: ServiceName; fence: number },
    onFailure: (error: Error) => void,
  ) {
    this.#log = log;
    this.#partition = partition;
    this.#service = service;
    this.#fence = fence;
    this.#onFailure = onFailure;
  }

  /** The sequence of the last commit on this subject that the owner's memory reflects. */
  get fence(): number {
    return this.#fence;
  }

  /** Whether a commit on this subject is certainly another owner's. */
  isRivals(sequence: number): boolean {
    return !this.#writing && sequence > this.#fence;
  }

  add(events: readonly SealedEvent[], through: Offset): void {
    if (events.length === 0) return;
    this.#pending.push({ events, through });
    this.#added++;
  }

  flush(): void {
    if (!this.#writing && this.#pending.length > 0) void this.#write();
  }

  /** Resolves when everything added so far is durable. */
  settled(): Promise<void> {
    return this.#acknowledged.reach(this.#added);
  }

  /** Something to wait on while too much is unwritten, else nothing. */
  backlog(): Promise<void> | undefined {
    if (this.#pending.length < BACKLOG_DECISIONS) return undefined;
    return this.#acknowledged.reach(this.#added - BACKLOG_DECISIONS / 2);
  }

  async #write(): Promise<void> {
    this.#writing = true;
    try {
      while (this.#pending.length > 0) {
        const decisions = this.#cut();
        const events = decisions.flatMap((decision) => decision.events);
        const commit = encodeCommit(events, decisions.at(-1)?.through);
        const after = this.#fence;
        this.#fence = await this.#log.append(
          this.#partition,
          this.#service,
          commit,
          { after },
          events,
        );
        sendAnswers(this.#log.nats, this.#service, this.#partition, this.#fence, events);
        for (const { decided } of events) if (decided) countDecision(decided.kind, decided.result);
        this.#acknowledged.advance(this.#acknowledged.value + decisions.length);
      }
      this.#writing = false;
    } catch (cause) {
      const error = new UnavailableError(`${this.#service} could not append to the log.`, {
        cause,
      });
      this.#acknowledged.fail(error);
      this.#onFailure(error);
    }
  }

  /** Takes whole decisions only, so a crash cannot leave half of one in the log. */
  #cut(): Pending[] {
    let count = 0;
    let bytes = 0;
    for (const { events } of this.#pending) {
      if (bytes >= COMMIT_BYTES) break;
      for (const event of events) bytes += event.bytes + 2;
      count++;
    }
    return this.#pending.splice(0, count);
  }
}
