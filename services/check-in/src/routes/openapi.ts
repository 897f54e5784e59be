import { type Tool, VERSION } from "@unitares/contracts";
import { describe } from "../calls/catalog.ts";
import type { Routes } from "../http/server.ts";
import { leaseOpenApiPaths } from "./leases/openapi.ts";

const json = (description: string, schema: object) => ({
  description,
  content: { "application/json": { schema } },
});
const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const plainGet = (summary: string) => ({
  get: { summary, responses: { 200: { description: summary } } },
});

const envelopes = {
  Failure: {
    type: "object",
    required: ["success", "error"],
    properties: { success: { const: false }, error: { type: "string" } },
  },
  Dispatched: {
    type: "object",
    required: ["name", "success", "result"],
    properties: {
      name: { type: "string" },
      success: { const: true },
      result: {
        type: "object",
        required: ["success"],
        properties: {
          success: { type: "boolean" },
          error: { type: "string" },
          error_code: { type: "string" },
          warnings: { type: "array", items: { type: "string" } },
        },
      },
    },
  },
};

/** Each name and alias with its arguments, as one variant of the request body. */
function callSchemas(tool: Tool): [string, object][] {
  return [undefined, ...(tool.aliases ?? [])].map((alias) => {
    const { name, description, inputSchema } = describe(
      tool,
      alias && { ...alias, lists: undefined },
    );
    const properties = { name: { const: name }, arguments: inputSchema };
    return [name, { type: "object", description, required: ["name"], properties }];
  });
}

function openApiDocument(tools: readonly Tool[]) {
  const calls = tools.flatMap(callSchemas);
  const body = {
    oneOf: calls.map(([name]) => named(name)),
    discriminator: { propertyName: "name" },
  };
  return {
    openapi: "3.1.0",
    info: { title: "unitares", version: VERSION },
    security: [{}, { bearer: [] }],
    paths: {
      "/v1/tools/call": {
        post: {
          operationId: "callTool",
          summary: "Call a tool",
          requestBody: { required: true, ...json("The tool and its arguments", body) },
          responses: {
            200: json(
              "Dispatched. `result.success` says whether the tool succeeded.",
              named("Dispatched"),
            ),
            400: json("The body is malformed", named("Failure")),
            401: json("A credential or a session is needed", named("Failure")),
            413: json("The body is too large", named("Failure")),
            503: json("Try again after `Retry-After` seconds", named("Failure")),
          },
        },
      },
      "/v1/tools": plainGet("The tools and their arguments"),
      ...leaseOpenApiPaths(),
      "/v1/audit/key": plainGet("The public keys that sign checkpoints"),
      "/v1/audit/anchor": plainGet("A signed checkpoint of every partition"),
      "/v1/audit/export": { post: plainGet("A bundle, as one stream of JSON Lines").get },
      "/v1/certificates/keys": plainGet("The public keys that sign birth certificates"),
      "/v1/certificates/revoked": plainGet("The certificates that were revoked or renewed"),
      "/health": plainGet("The process is up"),
      "/health/ready": plainGet("A check-in would succeed"),
      "/metrics": plainGet("Prometheus metrics"),
    },
    components: {
      schemas: { ...envelopes, ...Object.fromEntries(calls) },
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    },
  };
}

export const openApiRoutes: Routes = (app, door) => {
  app.get("/openapi.json", async () => openApiDocument(door.catalog.tools));
};
