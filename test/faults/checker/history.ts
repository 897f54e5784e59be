import type { EventType } from "@unitares/contracts";

/** From a call's first attempt to its answer, in milliseconds on the clock that NATS also reads. */
export interface Span {
  readonly sentAt: number;
  readonly answeredAt: number;
}

/** A write that a client was told had happened, as the event that the log should hold for it. */
export interface Write {
  readonly type: string;
  readonly key: string;
  readonly data: object;
}

/** An agent got a verdict, an allowed action or a lease. */
export interface Passage extends Span {
  readonly agent: string;
  /** The name of the event that records it. */
  readonly what: string;
}

/** From the answer that confirmed a pause until the first attempt to lift it. */
export interface Pause {
  readonly agent: string;
  readonly from: number;
  readonly until: number;
}

/** From a lease's grant until it ran out or its holder began to release it. */
export interface Hold {
  readonly surface: string;
  readonly holder: string;
  readonly token: number;
  readonly from: number;
  readonly until: number;
}

/** An agent was told that it may perform one budgeted operation in a run. */
export interface Spend {
  readonly agent: string;
  readonly run: string;
}

/** What clients were told. It is built from replies alone, and never from the log. */
export class History {
  readonly writes: Write[] = [];
  readonly passages: Passage[] = [];
  readonly pauses: Pause[] = [];
  readonly holds: Hold[] = [];
  readonly spends: Spend[] = [];
  readonly anchors: object[] = [];

  wrote<Data>(type: EventType<Data>, key: string, data: Partial<NoInfer<Data>> = {}): void {
    this.writes.push({ type: type.name, key, data });
  }
}

/** One invariant's result. A run in which `examined` is 0 has shown nothing, and fails. */
export interface Finding {
  readonly invariant: string;
  readonly examined: number;
  readonly unit: string;
  readonly violations: readonly string[];
}
