import type { Access, Inspection, Kind } from "../inspection.ts";
import { type Stream, words } from "../text.ts";

/** One run of one program, with its words expanded. */
export interface Run {
  readonly name: string;
  readonly args: readonly string[];
  readonly stdin: Stream;
  readonly inspection: Inspection;
  /** Every absolute path that a word could mean, as the directory may be one of several. */
  resolve(path: string): string[];
  touch(access: Access, paths: readonly string[]): void;
  hold(kind: Kind, what: string): void;
  /** Notes what the command put in a file, and gives it back. */
  save(path: string, content: Stream): void;
  contentOf(path: string): Stream | undefined;
  /** The same run, in another directory. */
  within(directory: string | undefined): Run;
  exec(argv: readonly string[], stdin?: Stream): Stream;
  /** Reads text as commands of a new shell, with `args` from `$0` on. */
  shell(code: Stream, args?: readonly string[]): Stream;
}

/** Reports what a run touches, and returns its output if anything is known about that. */
export type Program = ((run: Run) => Stream | undefined) | ((run: Run) => void);
export type Programs = Readonly<Record<string, Program>>;

/** A table whose keys each list several names. */
export function byName<Value>(table: Readonly<Record<string, Value>>): Map<string, Value> {
  return new Map(
    Object.entries(table).flatMap(([names, value]) => words(names).map((name) => [name, value])),
  );
}

export interface Options {
  readonly operands: string[];
  /** Each takes a list of spellings, such as "-r -R --recursive". */
  has(names: string): boolean;
  values(names: string): string[];
}

/** As getopt reads them: `-rf`, `-ofile`, `--out=file`, `--`, and long names cut short. */
export function optionsOf(args: readonly string[], valued = "", stopAtOperand = false): Options {
  const takesValue = words(valued);
  const given: { name: string; value?: string }[] = [];
  const operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (arg === "--" || (stopAtOperand && !/^-./.test(arg))) {
      operands.push(...args.slice(arg === "--" ? at + 1 : at));
      break;
    }
    if (!/^-./.test(arg)) operands.push(arg);
    else if (arg.startsWith("--") || takesValue.includes(arg)) {
      const [name = "", ...rest] = arg.split("=");
      const value = rest.length > 0 ? rest.join("=") : undefined;
      given.push({ name, value: value ?? (takesValue.includes(name) ? args[++at] : undefined) });
    } else {
      for (let letter = 1; letter < Math.min(arg.length, 32); letter++) {
        const name = `-${arg[letter]}`;
        const value = takesValue.includes(name) ? arg.slice(letter + 1) || args[++at] : undefined;
        given.push({ name, value });
        if (value !== undefined) break;
      }
    }
  }
  const find = (names: string) => {
    const wanted = words(names);
    const isShortFor = (name: string) => name.length > 3 && wanted.some((w) => w.startsWith(name));
    return given.filter(({ name }) => wanted.includes(name) || isShortFor(name));
  };
  return {
    operands,
    has: (names) => find(names).length > 0,
    values: (names) => find(names).flatMap(({ value }) => value ?? []),
  };
}

export const orHere = (paths: readonly string[]) => (paths.length > 0 ? paths : ["."]);
