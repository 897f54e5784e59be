import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { VERSION } from "@unitares/contracts";
import { metricsText } from "@unitares/telemetry";

type Page = readonly [status: number, type: string, body: string];

const json = (status: number, body: object): Page => [
  status,
  "application/json",
  JSON.stringify(body),
];

/** Probes and metrics. It listens from the first moment, so a replica that is waiting can say for what. */
export async function startHealthServer(host: string, port: number, obstacles: () => string[]) {
  const pageAt = async (path: string): Promise<Page> => {
    if (path === "/metrics")
      return [200, "text/plain; version=0.0.4; charset=utf-8", await metricsText()];
    if (path === "/health") return json(200, { status: "ok", version: VERSION });
    if (path !== "/health/ready")
      return json(404, { error: "Try /health, /health/ready or /metrics." });
    const found = obstacles();
    return found.length === 0
      ? json(200, { status: "ready", version: VERSION })
      : json(503, { status: "not_ready", obstacles: found });
  };
  const server = createServer(({ url = "" }, response) => {
    pageAt(url.replace(/\/?(?:\?.*)?$/, "")).then(
      ([status, type, body]) => response.writeHead(status, { "content-type": type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen({ host, port }), "listening").catch((cause: unknown) => {
    throw new Error(`Cannot listen on ${host}:${port}. Choose another --health-port.`, { cause });
  });
  return {
    port: (server.address() as AddressInfo).port,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
