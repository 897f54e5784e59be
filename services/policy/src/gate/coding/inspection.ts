import type { Places } from "./places.ts";
import { holdsHostSettings, isGovernors, isSecret, segmentsOf } from "./sensitive-paths.ts";
import { globMatches, isGlob, isUnresolved, type Stream, UNKNOWN } from "./text.ts";

export type Kind =
  | "OUTSIDE_WORKSPACE"
  | "DESTRUCTIVE"
  | "SECRET"
  | "GOVERNOR"
  | "FORCE_PUSH"
  | "PUBLISH"
  | "OUTWARD"
  | "DOWNLOAD_RUN"
  | "DATABASE"
  | "INFRASTRUCTURE"
  | "SYSTEM"
  | "UNPARSED"
  | "UNRESOLVED";

export interface Concern {
  readonly code: `GOV_CODING_${Kind}`;
  readonly detail: string;
}

/** `search` reads all below a path, and `remove` changes it all. `mention` is for unknown uses. */
export type Access = "mention" | "read" | "search" | "write" | "remove";

export class TooComplex extends Error {}

/** In units of about one word, one path or 64 characters. */
const WORK_LIMIT = 20_000;
const LONGEST_NAME = 255;
const CONCERN_LIMIT = 20;

/** Collects the concerns about one action, and bounds the work spent on it. */
export class Inspection {
  readonly places: Places;
  readonly governorPorts: readonly number[];
  /** What the command itself has put in files, in case it goes on to run them. */
  readonly files = new Map<string, Stream>();
  /** Directories that the command has cloned, or unpacked a download into. */
  readonly downloaded = new Set<string>();
  readonly madeDirectories = new Set<string>();
  /** False once anything but a known reader has been seen. */
  onlyReads = true;
  readonly #concerns = new Map<string, Concern>();
  #work = 0;

  constructor(places: Places, governorPorts: readonly number[]) {
    this.places = places;
    this.governorPorts = governorPorts;
  }

  get concerns(): Concern[] {
    return [...this.#concerns.values()];
  }

  spend(characters = 0): void {
    this.#work += 1 + (characters >> 6);
    if (this.#work > WORK_LIMIT) throw new TooComplex();
  }

  hold(kind: Kind, why: string): void {
    const code = `GOV_CODING_${kind}` as const;
    // Past the limit only a new code is added, so that an approval covers every kind of concern.
    if (this.#concerns.size >= CONCERN_LIMIT && this.concerns.some((c) => c.code === code)) return;
    const detail = why.replace(`${UNKNOWN}/`, "").replaceAll(UNKNOWN, "…").slice(0, 200);
    this.#concerns.set(code + detail, { code, detail: detail.toWellFormed() });
  }

  /** Judges one use of a resolved path. `who` is the program or tool, for the evidence. */
  touch(who: string, access: Access, path: string): void {
    this.spend(path.length * 8);
    // Every name in the tables is matched against a pattern, so a long one is dear.
    if (path.split("/").some((name) => name.length > LONGEST_NAME && isGlob(name)))
      throw new TooComplex();
    const { places } = this;
    if (places.isDevice(path)) return;
    const changes = access === "write" || access === "remove";
    if (changes) this.onlyReads = false;
    const isOutside = !places.isInWorkspace(path) && !places.isScratch(path);
    const deep = access === "search" || access === "remove";
    const hold = (kind: Kind, what: string) => this.hold(kind, `${who} ${what}: ${path}`);

    if (/^\/dev\/(?:tcp|udp)\//.test(path)) hold("OUTWARD", "opens a network connection");
    else if (
      isGovernors(path, isOutside) ||
      (!isUnresolved(path) && places.isProtected(path, deep)) ||
      (changes && holdsHostSettings(path))
    ) {
      hold("GOVERNOR", "touches the governor's data or the host's hook settings");
      // `rm -rf /` takes in the governor's data, but that is not the first thing to say about it.
      if (changes && isOutside) hold("OUTSIDE_WORKSPACE", "changes a path outside the workspace");
    } else if (isSecret(path, isOutside && access !== "mention")) {
      hold("SECRET", "touches keys or credentials");
    } else if (isUnresolved(path)) {
      if (access !== "mention") hold("UNRESOLVED", "uses a path that is known only when it runs");
    } else if (access === "search" && places.isAboveKeys(path)) {
      hold("SECRET", "reads a whole directory that holds keys");
    } else if (isOutside && !changes && access !== "mention" && places.isHiddenAtHome(path)) {
      hold("SECRET", "reads settings in the home directory, which may hold keys");
    } else if (changes && isOutside) {
      const isCopyToTemporary = access === "write" && places.isTemporaryRoot(path);
      if (!isCopyToTemporary) hold("OUTSIDE_WORKSPACE", "changes a path outside the workspace");
    } else if (access === "remove" && places.isWholeWorkspace(path)) {
      hold("DESTRUCTIVE", "removes the whole workspace");
    } else if (changes && !places.isScratch(path) && isGitInternal(path)) {
      hold("DESTRUCTIVE", "changes the repository's history, hooks or settings directly");
    }
  }
}

function isGitInternal(path: string): boolean {
  const isHarmless = /\.lock$|\/info\/exclude$/.test(path);
  return !isHarmless && segmentsOf(path).some((segment) => globMatches(segment, ".git"));
}
