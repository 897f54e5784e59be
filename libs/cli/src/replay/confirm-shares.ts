import type { Bundle } from "@unitares/audit-bundle";
import { confirm, type Share, type Tally } from "@unitares/replay";
import { historyOf } from "./bundle-history.ts";
import { rulebook } from "./rulebook.ts";

export interface ShareWork {
  readonly path: string;
  readonly shares: readonly Share[];
}

/** A thread posts counts of the events that it has read, and then its result. */
export type ShareMessage = number | Tally[];

export async function confirmShares(
  bundle: Bundle,
  shares: readonly Share[],
  onEvents: (count: number) => void,
): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const share of shares) {
    tallies.push(await confirm(historyOf(bundle, share.partition, onEvents), share, rulebook));
  }
  return tallies;
}
