import type { LoggedEvent } from "@unitares/contracts";
import { defineTable, type ReadonlyState, type State } from "./state.ts";

/** Each service remembers, in each partition, at least this many keys for this long. */
export const REMEMBERED_KEYS = 100_000;
export const REMEMBERED_MS = 24 * 60 * 60 * 1000;

export type FirstRequest = readonly [digest: string, request: string, sequence: number, at: number];

// Two generations take turns, so forgetting is one `clear` and never a scan.
const generations = [
  defineTable<FirstRequest>("$keys-0"),
  defineTable<FirstRequest>("$keys-1"),
] as const;
const current = defineTable<{ turn: 0 | 1; since: number }>("$keys-turn");

export function firstRequestWith(key: string, state: ReadonlyState): FirstRequest | undefined {
  return generations
    .map((generation) => state.get(generation, key))
    .find((first) => first !== undefined && state.now - first[3] <= REMEMBERED_MS);
}

export function rememberKey({ idempotency, request, position }: LoggedEvent, state: State): void {
  if (!idempotency || !request || firstRequestWith(idempotency.key, state)) return;
  let { turn, since } = state.get(current, "") ?? { turn: 0, since: state.now };
  if (state.rows(generations[turn]).size >= REMEMBERED_KEYS || state.now - since > REMEMBERED_MS) {
    turn = turn === 0 ? 1 : 0;
    since = state.now;
    state.clear(generations[turn]);
  }
  state.set(current, "", { turn, since });
  const first = [idempotency.digest, request, position.sequence, state.now] as const;
  state.set(generations[turn], idempotency.key, first);
}
