import type { ProjectionCopy } from "../checker/projections.ts";
import type { Dice } from "../dice.ts";
import type { Load } from "../load/load.ts";
import type { Rig } from "../rig/rig.ts";

export interface Scene {
  readonly rig: Rig;
  readonly load: Load;
  readonly dice: Dice;
  /** Live projections to compare with rebuilt ones when the run ends. */
  readonly copies: ProjectionCopy[];
}

export interface Fault {
  /** Its row in the report. */
  readonly kind: string;
  /** How soon service should resume. */
  readonly targetSeconds?: number;
  /** No write can succeed while it lasts, so the time to resume counts from the repair. */
  readonly stopsWrites?: true;
  readonly stopsDatabase?: true;
  /** Chooses a victim and gets ready, while all is still well. */
  aim(scene: Scene): Promise<Aimed>;
}

export interface Aimed {
  readonly detail: string;
  strike(): Promise<Struck>;
}

export interface Struck {
  /** Waits for evidence that the fault took effect, so that none can pass by missing. */
  confirm?(): Promise<void>;
  repair(): Promise<unknown>;
}
