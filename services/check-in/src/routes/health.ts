import { VERSION } from "@unitares/contracts";
import { metricsText } from "@unitares/telemetry";
import type { Routes } from "../http/server.ts";

/** These need no credential. Metrics carry no agent's id or text. */
export const healthRoutes: Routes = (app, door) => {
  const alive = async () => ({ status: "ok", version: VERSION });
  app.get("/health", alive);
  app.get("/health/live", alive);

  app.get("/health/ready", async (_request, reply) => {
    const obstacles = door.closing.aborted ? ["shutting down"] : await door.obstacles();
    if (obstacles.length === 0) return { status: "ready", version: VERSION };
    return reply.code(503).header("retry-after", 1).send({ status: "not_ready", obstacles });
  });

  // A replica with a port for probes keeps its metrics off the port that agents reach.
  if (door.env.UNITARES_HEALTH_PORT) return;
  app.get("/metrics", async (_request, reply) =>
    reply.type("text/plain; version=0.0.4; charset=utf-8").send(await metricsText()),
  );
};
