import { type Environment, readSettings } from "@unitares/config";
import type { NatsConnection } from "@unitares/event-log";
import { z } from "zod";

const shape = {
  UNITARES_PARTITIONS: z.coerce.number().int().min(1).max(256).optional(),
  UNITARES_LOG_REPLICAS: z.coerce.number().int().min(1).max(5).optional(),
  UNITARES_MAX_LOG_BYTES: z.coerce.number().int().positive().optional(),
};

export type LogSettings = ReturnType<typeof readLogSettings>;

/** For every command that may make a log. */
export function readLogSettings(env: Environment) {
  const given = readSettings(shape, env);
  return {
    partitions: given.UNITARES_PARTITIONS,
    maxBytes: given.UNITARES_MAX_LOG_BYTES,
    replicasOn: (nats: NatsConnection) =>
      given.UNITARES_LOG_REPLICAS ?? (nats.info?.cluster ? 3 : 1),
  };
}
