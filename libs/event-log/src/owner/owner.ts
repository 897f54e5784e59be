import type { EventType } from "@unitares/contracts";
import type { ReadonlyState } from "../decider/state.ts";

/**
 * A service's hold on one partition, for queries and for work with the outside world. Nothing read
 * through it can be undone by a crash. Its calls fail once `signal` aborts.
 */
export interface Owner {
  readonly partition: number;
  /** Aborts when the partition moves on, or the owner's memory is thrown away. */
  readonly signal: AbortSignal;

  /** Looks at the state, which then reflects every write answered before this call. */
  read<View>(view: (state: ReadonlyState) => View): Promise<View>;

  /** Waits until `view` gives something. It runs after every batch of inputs, so keep it cheap. */
  when<View>(view: (state: ReadonlyState) => View | undefined, signal?: AbortSignal): Promise<View>;

  /**
   * Writes a fact from outside into the log. It comes back as an input of this service, and the
   * promise resolves when it has been decided and folded.
   */
  record<Data>(
    type: EventType<Data>,
    key: string,
    data: NoInfer<Data>,
    copy?: number,
  ): Promise<void>;
}
