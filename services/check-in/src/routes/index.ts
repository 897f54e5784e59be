import type { Routes } from "../http/server.ts";
import { evidenceRoutes } from "./evidence.ts";
import { healthRoutes } from "./health.ts";
import { leaseRoutes } from "./leases/index.ts";
import { mcpRoutes } from "./mcp.ts";
import { openApiRoutes } from "./openapi.ts";
import { restRoutes } from "./rest.ts";

export const routes: readonly Routes[] = [
  // In the order of the manual.
  mcpRoutes,
  restRoutes,
  evidenceRoutes,
  leaseRoutes,
  openApiRoutes,
  healthRoutes,
];
