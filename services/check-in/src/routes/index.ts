import type { Routes } from "../http/server.ts";
import { healthRoutes } from "./health.ts";
import { mcpRoutes } from "./mcp.ts";
import { openApiRoutes } from "./openapi.ts";
import { restRoutes } from "./rest.ts";

export const routes: readonly Routes[] = [
  // In the order of the manual.
  mcpRoutes,
  restRoutes,
  openApiRoutes,
  healthRoutes,
];
