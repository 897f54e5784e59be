import { createHmac } from "node:crypto";
import { VERSION } from "@unitares/contracts";
import type { Endpoint } from "./endpoints.ts";

const TIMEOUT_MS = 15_000;

export interface Failure {
  readonly failure: string;
  /** The receiver wants no retry. */
  readonly gone?: boolean;
  readonly retryAfterMs?: number;
}

/** One attempt, signed as https://www.standardwebhooks.com describes. Undefined once delivered. */
export async function post(
  { url, keys }: Endpoint,
  id: string,
  body: string,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signatures = keys.map(
    (key) =>
      `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  );
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      // A redirect could send the message somewhere that the operator never named.
      redirect: "manual",
      headers: {
        "content-type": "application/json",
        "user-agent": `unitares/${VERSION}`,
        "webhook-id": id,
        "webhook-timestamp": timestamp,
        "webhook-signature": signatures.join(" "),
      },
      body,
      signal: AbortSignal.any([signal, timeout]),
    });
    await response.body?.cancel().catch(() => {});
    if (response.ok) return undefined;
    const retryAfterMs = 1000 * Number(response.headers.get("retry-after")) || 0;
    return { failure: `HTTP ${response.status}`, gone: response.status === 410, retryAfterMs };
  } catch (error) {
    signal.throwIfAborted();
    // An error's message may quote the address.
    const { cause } = error as { cause?: { code?: string } };
    return { failure: timeout.aborted ? "timed out" : (cause?.code ?? "network error") };
  }
}
