import { GovernanceError, RefusedError } from "../errors.ts";
import { anySignal, sleep } from "../waiting.ts";

export class LeaseLostError extends GovernanceError {
  override readonly name = "LeaseLostError";
}

/** The share of its lifetime for which a lease is trusted: the server's clock started first. */
const TRUSTED_SHARE = 0.9;

/** Renews a lease while `work` runs. Work that outlived the lease is never reported as a success. */
export async function keepAlive<Value>(
  lease: { readonly surface_id: string; readonly original_ttl_s: number },
  renew: (signal: AbortSignal) => Promise<unknown>,
  work: (signal: AbortSignal) => Value | Promise<Value>,
  cancelled: AbortSignal | undefined,
): Promise<Value> {
  const ttlMs = lease.original_ttl_s * 1000;
  const [lost, finished] = [new AbortController(), new AbortController()];
  const over = anySignal(lost.signal, finished.signal);
  const lose = (cause?: unknown) =>
    lost.abort(new LeaseLostError(`The lease on ${lease.surface_id} was lost.`, { cause }));
  let trustedUntil = 0;
  let expiry: NodeJS.Timeout | undefined;
  const trustFrom = (asked: number) => {
    clearTimeout(expiry);
    trustedUntil = asked + ttlMs * TRUSTED_SHARE;
    expiry = setTimeout(lose, trustedUntil - performance.now());
  };
  const renewing = async () => {
    while (!over.aborted) {
      try {
        await sleep(ttlMs / 3, over);
        const asked = performance.now();
        await renew(over);
        trustFrom(asked);
      } catch (error) {
        // An outage may end before the lease does.
        if (error instanceof RefusedError) lose(error);
      }
    }
  };

  trustFrom(performance.now());
  const renewals = renewing();
  try {
    const value = await work(anySignal(lost.signal, cancelled));
    // Work that blocked the event loop gave the timer no chance.
    if (performance.now() > trustedUntil) lose();
    lost.signal.throwIfAborted();
    return value;
  } finally {
    finished.abort();
    await renewals;
    clearTimeout(expiry);
  }
}
