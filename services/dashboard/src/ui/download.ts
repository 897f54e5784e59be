import Papa from "papaparse";

export function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function downloadJson(name: string, value: unknown): void {
  download(name, "application/json", `${JSON.stringify(value, null, 2)}\n`);
}

/** The library's own pattern misses text of several lines, leading spaces and full-width signs. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

export function downloadCsv(name: string, fields: string[], data: unknown[][]): void {
  // Without the byte order mark, Excel does not read UTF-8.
  const text = `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes: true })}`;
  download(name, "text/csv", text);
}
