import type { Routes } from "../http/server.ts";
import { auditRoutes } from "./audit/index.ts";
import { certificateRoutes } from "./certificates.ts";
import { claudeCodeRoutes } from "./claude-code/index.ts";
import { dashboardRoutes } from "./dashboard/index.ts";
import { evidenceRoutes } from "./evidence.ts";
import { findingRoutes } from "./findings.ts";
import { healthRoutes } from "./health.ts";
import { hostActivityRoutes } from "./host-activity.ts";
import { leaseRoutes } from "./leases/index.ts";
import { mcpRoutes } from "./mcp/index.ts";
import { openApiRoutes } from "./openapi.ts";
import { otlpRoutes } from "./otlp/index.ts";
import { restRoutes } from "./rest.ts";
import { taxonomyRoutes } from "./taxonomy.ts";

export const routes: readonly Routes[] = [
  // First, so that it sees the others. They are in the order of the manual.
  openApiRoutes,
  mcpRoutes,
  restRoutes,
  evidenceRoutes,
  otlpRoutes,
  claudeCodeRoutes,
  certificateRoutes,
  leaseRoutes,
  auditRoutes,
  findingRoutes,
  taxonomyRoutes,
  hostActivityRoutes,
  dashboardRoutes,
  healthRoutes,
];
