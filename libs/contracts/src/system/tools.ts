import { z } from "zod";
import { defineTool } from "../kit/tool.ts";

export const healthCheckTool = defineTool({
  name: "health_check",
  description: "Whether the server can take check-ins now, and its version.",
  service: "check-in",
  access: "anyone",
  writes: false,
  input: z.object({}),
  ignores: ["lite"],
});

export const systemTool = defineTool({
  name: "system",
  description:
    "status: each service's replicas and how far its projections reach. rebuild: drop the projections and fill them again from the log.",
  service: "check-in",
  access: { status: "viewer", rebuild: "admin" },
  writes: false,
  input: z.object({ action: z.enum(["status", "rebuild"]).default("status") }),
});

export interface ServiceStatus {
  readonly name: string;
  readonly replicas: readonly { readonly id: string; readonly partitions: readonly number[] }[];
  /** Null while the database cannot be reached. */
  readonly projections: readonly { name: string; sequences: readonly number[] }[] | null;
}

export interface SystemStatus {
  readonly version: string;
  readonly log_id: string;
  /** The last commit of each partition. */
  readonly heads: readonly number[];
  readonly services: readonly ServiceStatus[];
}
