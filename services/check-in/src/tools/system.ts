import {
  healthCheckTool,
  projectionProgress,
  rebuildProjections,
  type ServiceName,
  type ServiceStatus,
  type SystemStatus,
  systemTool,
  VERSION,
} from "@unitares/contracts";
import type { Presence } from "@unitares/event-log";
import type { Call } from "../calls/call.ts";
import { handle } from "../calls/handler.ts";

export const healthCheck = handle(healthCheckTool, async (_args, { door }) => {
  const obstacles = await door.obstacles();
  return { status: obstacles.length === 0 ? "healthy" : "degraded", version: VERSION, obstacles };
});

export const system = handle(systemTool, async ({ action }, call): Promise<SystemStatus> => {
  const { log } = call.door;
  const running = [...Map.groupBy(call.door.replicas(), ({ service }) => service)].sort(
    ([a], [b]) => a.localeCompare(b),
  );
  if (action === "rebuild") {
    await Promise.all(running.map(([service]) => call.ask(rebuildProjections(service), null)));
  }
  return {
    version: VERSION,
    log_id: log.id,
    heads: await Promise.all(log.allPartitions.map((partition) => log.head(partition))),
    services: await Promise.all(running.map(([name, replicas]) => statusOf(name, replicas, call))),
  };
});

async function statusOf(
  name: ServiceName,
  replicas: Presence[],
  call: Call,
): Promise<ServiceStatus> {
  return {
    name,
    replicas: replicas.map(({ replica, owns }) => ({ id: replica, partitions: owns })),
    projections: await call
      .ask(projectionProgress(name), null, { timeoutMs: 5000 })
      .catch(() => null),
  };
}
