import { SingleBar } from "cli-progress";
import Table from "cli-table3";

/** Agents choose their own names and notes, so none of their text may drive the terminal. */
export function printable(text: string | number | boolean | null | undefined): string {
  return String(text ?? "").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

export function printTable(head: string[], rows: Parameters<typeof printable>[0][][]): void {
  const sides = ["top", "bottom"].flatMap((edge) => [
    edge,
    `${edge}-mid`,
    `${edge}-left`,
    `${edge}-right`,
  ]);
  const borders = [...sides, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"];
  const table = new Table({
    head,
    chars: { ...Object.fromEntries(borders.map((name) => [name, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  table.push(...rows.map((row) => row.map(printable)));
  console.log(table.toString().replace(/ +$/gm, ""));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export interface Progress extends Disposable {
  update(done: number, total: number): void;
}

/** Drawn on standard error, and only if that is a terminal. */
export function progressBar(label: string): Progress {
  const format = `${label} [{bar}] {percentage}%  {value}/{total}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  return {
    update(done, total) {
      bar.setTotal(Math.max(1, total));
      bar.update(done);
    },
    [Symbol.dispose]: () => bar.stop(),
  };
}

/** Shows a bar for as long as `work` runs. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: Progress["update"]) => Promise<Result>,
): Promise<Result> {
  using bar = progressBar(label);
  return await work((done, total) => bar.update(done, total));
}
