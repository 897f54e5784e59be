export interface Location {
  readonly partition?: number;
  /** The id of the first event that is wrong or missing, or that may be if there is a `through`. */
  readonly position?: string;
  /** The last event that the fault may be in. */
  readonly through?: string;
  /** The last good event before something that is missing. */
  readonly after?: string;
  readonly file?: string;
  readonly line?: number;
}

/** Evidence that a bundle is not what was signed or anchored. It ends a verification. */
export class Fault extends Error {
  readonly location: Location;

  constructor(message: string, location: Location = {}) {
    super(message);
    this.location = location;
  }
}
