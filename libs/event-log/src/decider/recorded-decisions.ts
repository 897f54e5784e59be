import type { LoggedEvent, Offset, Position } from "@unitares/contracts";
import type { Commit } from "../log/commit.ts";
import { NewerFormatError } from "../log/errors.ts";

/**
 * A service's past decisions, read ahead of their causes. Each sits later in the log than its
 * cause but takes effect there, so recovery reads the service's own subject with a second cursor.
 */
export class RecordedDecisions {
  readonly #commits: AsyncIterator<readonly Commit[]>;
  readonly #byCause = new Map<number, Map<number, LoggedEvent[]>>();
  #through: Offset = [0, 0];
  #exhausted = false;

  /** `commits` are the service's own, in order, from any point before the first input. */
  constructor(commits: AsyncIterator<readonly Commit[]>) {
    this.#commits = commits;
  }

  /** Whether `readAhead` is needed before the inputs in this commit can be looked up. */
  lags(sequence: number): boolean {
    return !this.#exhausted && this.#through[0] <= sequence;
  }

  async readAhead(sequence: number): Promise<void> {
    for (const earlier of this.#byCause.keys()) {
      if (earlier < sequence) this.#byCause.delete(earlier);
    }
    while (this.lags(sequence)) {
      const batch = await this.#commits.next();
      if (batch.done) this.#exhausted = true;
      else for (const commit of batch.value) this.#index(commit);
    }
  }

  /** What was decided from the input at a position, or `undefined` if it is still to be decided. */
  at({ sequence, index }: Omit<Position, "partition">): readonly LoggedEvent[] | undefined {
    const [lastSequence, lastIndex] = this.#through;
    if (sequence > lastSequence || (sequence === lastSequence && index > lastIndex)) {
      if (this.#byCause.size > 0) this.#byCause.clear();
      return undefined;
    }
    return this.#byCause.get(sequence)?.get(index) ?? [];
  }

  async close(): Promise<void> {
    await this.#commits.return?.();
  }

  #index(commit: Commit): void {
    this.#through = commit.through ?? this.#through;
    for (let index = 0; index < commit.size; index++) {
      const unknown = commit.unknownAt(index);
      if (unknown) throw new NewerFormatError(unknown);
      const event = commit.eventAt(index);
      if (!Array.isArray(event?.cause)) continue;
      const [causeSequence, causeIndex] = event.cause as Offset;
      const causes = this.#byCause.get(causeSequence) ?? new Map<number, LoggedEvent[]>();
      this.#byCause.set(causeSequence, causes);
      causes.set(causeIndex, [...(causes.get(causeIndex) ?? []), event]);
    }
  }
}
