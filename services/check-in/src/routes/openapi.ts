import { type Tool, VERSION } from "@unitares/contracts";
import { describe } from "../calls/catalog.ts";
import type { Routes } from "../http/server.ts";
import { leaseOpenApiPaths } from "./leases/openapi.ts";
import { plainPaths } from "./operations.ts";

const json = (description: string, schema: object) => ({
  description,
  content: { "application/json": { schema } },
});
const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });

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
      ...leaseOpenApiPaths(),
      ...plainPaths(),
    },
    components: {
      schemas: { ...envelopes, ...Object.fromEntries(calls) },
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    },
  };
}

/** It sees the routes that are added after it, and lists each even if nothing describes it. */
export const openApiRoutes: Routes = (app, door) => {
  const served = new Map<string, Record<string, object>>();
  app.addHook("onRoute", ({ url, method }) => {
    // Wildcards serve the dashboard's files.
    if (url.endsWith("*")) return;
    const methods = [method].flat().filter((name) => name !== "HEAD");
    const operations = Object.fromEntries(methods.map((name) => [name.toLowerCase(), {}]));
    served.set(url, { ...served.get(url), ...operations });
  });

  app.get("/openapi.json", async () => {
    const document = openApiDocument(door.catalog.tools);
    const described: Record<string, object> = document.paths;
    const paths = served.entries().map(([url, bare]) => [url, { ...bare, ...described[url] }]);
    return { ...document, paths: Object.fromEntries(paths) };
  });
};
