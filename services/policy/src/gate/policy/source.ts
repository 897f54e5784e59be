import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { LONGEST_POLICY, type PolicyProblem } from "@unitares/contracts";

/** A policy file's text. YAML is UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell writes it. */
export function policySource(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) throw new Error(`There is no file ${path}.`);
  if (found.size > LONGEST_POLICY)
    throw new Error(`${path} is over the limit of ${LONGEST_POLICY / 1024} KB.`);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

export function describeProblem(path: string, { line, column, message }: PolicyProblem): string {
  return `${path}:${line}:${column}: ${message}`;
}
