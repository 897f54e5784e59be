import { existsSync } from "node:fs";
import { type Environment, readSettings, SettingsError } from "@unitares/config";
import { connectToNats, type NatsConnection, pause } from "@unitares/event-log";
import { logger } from "@unitares/telemetry";
import { z } from "zod";
import { explainFailure } from "../failure.ts";
import { inboxPrefix } from "./nats-accounts.ts";

const RETRY_MS = 500;
const REPORT_EVERY = 20;

const shape = {
  NATS_URL: z.string(),
  NATS_USER: z.string().optional(),
  NATS_PASSWORD: z.string().optional(),
  NATS_CA_FILE: z.string().refine(existsSync, "is not a file").optional(),
};

/** Checks the NATS settings at once, and returns the function that connects with them. */
export function natsConnector(env: Environment): () => Promise<NatsConnection> {
  const {
    NATS_URL: url,
    NATS_USER,
    NATS_PASSWORD: pass,
    NATS_CA_FILE: caFile,
  } = readSettings(shape, env);
  if (NATS_USER && !pass) throw new SettingsError("NATS_PASSWORD: must be set with NATS_USER");
  const user = NATS_USER ?? /^(?:\w+:\/\/)?([\w-]+):[^@,]*@/.exec(url)?.[1];
  const options = {
    ...(user && { user, inboxPrefix: inboxPrefix(user) }),
    ...(pass && { pass }),
    ...(caFile && { tls: { caFile } }),
  };
  return () => connectToNats({ url, options });
}

export interface Patience {
  readonly signal: AbortSignal;
  /** Hears why each attempt failed. Throwing from it ends the wait. */
  readonly onFailure?: (error: unknown) => void;
}

/** Tries until it works. Once `signal` aborts, it fails with the last attempt's cause. */
export async function waitFor<Value>(
  what: string,
  attempt: () => Promise<Value>,
  { signal, onFailure }: Patience,
): Promise<Value> {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (cause) {
      onFailure?.(cause);
      if (tries % REPORT_EVERY === 0) logger.warn(`Waiting for ${what}: ${explainFailure(cause)}`);
      await pause(RETRY_MS, signal);
      if (signal.aborted) throw new Error(`Gave up waiting for ${what}.`, { cause });
    }
  }
}
