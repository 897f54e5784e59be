import type { SyntaxNode } from "unbash";
import { UNKNOWN } from "../text.ts";

const MOST_DIRECTORIES = 8;

/** What a shell remembers from one command to the next. */
export class Scope {
  /** Every directory that it could be in, since a `cd` may fail or be skipped. */
  directories: readonly string[];
  variables: Map<string, string>;
  /** From `$0` on. */
  positional: readonly string[] = [UNKNOWN, UNKNOWN];
  exported = new Set(["HOME", "TMPDIR", "USER"]);
  functions = new Map<string, readonly SyntaxNode[]>();

  constructor(directories: readonly string[], variables: Iterable<[string, string]>) {
    this.directories = directories;
    this.variables = new Map(variables);
  }

  copy(): Scope {
    const copy = new Scope(this.directories, this.variables);
    copy.positional = this.positional;
    copy.exported = new Set(this.exported);
    copy.functions = new Map(this.functions);
    return copy;
  }

  get directory(): string {
    return this.directories.length === 1 ? (this.directories[0] ?? UNKNOWN) : UNKNOWN;
  }

  mayBeIn(directories: readonly string[]): void {
    const all = [...new Set([...this.directories, ...directories])];
    this.directories = all.length > MOST_DIRECTORIES ? [UNKNOWN] : all;
  }

  /** Allows for another way of getting here. Returns whether that left anything less certain. */
  merge(other: Scope): boolean {
    const before = this.#summary();
    this.mayBeIn(other.directories);
    for (const name of new Set([...this.variables.keys(), ...other.variables.keys()])) {
      if (this.variables.get(name) !== other.variables.get(name)) this.variables.set(name, UNKNOWN);
    }
    if (this.positional.join() !== other.positional.join()) this.positional = [UNKNOWN, UNKNOWN];
    for (const [name, bodies] of other.functions) {
      this.functions.set(name, [...new Set([...(this.functions.get(name) ?? []), ...bodies])]);
    }
    return this.#summary() !== before;
  }

  #summary(): string {
    const unknown = [...this.variables.values()].filter((value) => value === UNKNOWN).length;
    return [
      this.directories.includes(UNKNOWN) || this.directories.length,
      unknown,
      this.positional,
    ].join();
  }
}
