import type { DataOf, Notice, StateEstimated, SubAction } from "@unitares/contracts";
import type { NewEvent, ReadonlyState } from "@unitares/event-log";
import type { Standing } from "../standing/standing.ts";

export type Estimate = DataOf<typeof StateEstimated>;

/** A reason to guide or to pause. The most severe one decides, so a finding never loosens a verdict. */
export interface Finding {
  readonly subAction: Exclude<SubAction, "approve">;
  /** What was seen, in numbers, as a sentence. */
  readonly reason: string;
  /** What to do about it. The way out of a pause is added to it. */
  readonly guidance: string;
}

export interface Examination {
  readonly findings?: readonly Finding[];
  /** Shown in the reply. */
  readonly notices?: readonly Notice[];
  /** Recorded after the verdict. */
  readonly events?: readonly NewEvent[];
}

/** Runs on every accepted check-in, so it should return at once when it has nothing to say. */
export type Examiner = (
  checkIn: { readonly agent: string; readonly estimate: Estimate; readonly standing: Standing },
  state: ReadonlyState,
) => Examination | undefined;
