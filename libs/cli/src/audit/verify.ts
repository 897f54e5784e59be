import { realpathSync } from "node:fs";
import { join } from "node:path";
import {
  MANIFEST_FILE,
  openBundle,
  readAnchor,
  readKeys,
  type Verification,
  verifyBundle,
} from "@unitares/audit-bundle";
import { printable, printJson, progressBar } from "../output.ts";

export interface TrustOptions {
  readonly anchor?: string[];
  readonly key?: string[];
  readonly json?: boolean;
}

export async function keysGiven({ key = [] }: TrustOptions): Promise<string[]> {
  return (await Promise.all(key.map(readKeys))).flat();
}

export async function verify(path: string, options: TrustOptions): Promise<void> {
  const result = await check(path, options);
  if (!result.ok) process.exitCode = 1;
  if (options.json) return printJson(result);
  const { fault, events, log, established, unestablished } = result;
  if (fault) {
    const { position, after, file, line, message } = fault;
    const where = position ? ` at ${position}` : after ? ` after ${after}` : "";
    const place = file ? ` (${file}${line ? `, line ${line}` : ""})` : "";
    return console.log(printable(`FAILED${where}${place}: ${message}`));
  }
  console.log(`Verified ${events} events of log ${log}.`);
  for (const fact of established) console.log(`  ${fact}`);
  if (unestablished.length > 0) console.log("Not established:");
  for (const doubt of unestablished) console.log(`  ${doubt}`);
}

async function check(path: string, options: TrustOptions): Promise<Verification> {
  const anchors = await Promise.all((options.anchor ?? []).map(readAnchor));
  const keys = await keysGiven(options);
  const bundle = await openBundle(path);
  const own = realpathSync(join(bundle.directory, MANIFEST_FILE));
  if (options.anchor?.some((anchor) => realpathSync(anchor) === own))
    throw new Error("A bundle cannot be its own anchor. Give one that you kept from before.");
  using bar = progressBar("Verifying");
  const onProgress = (done: number, total: number) => bar.update(done, total);
  return await verifyBundle(bundle, { anchors, keys, onProgress });
}
