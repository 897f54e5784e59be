import {
  createMcpHandler,
  isLegacyRequest,
  type JSONRPCRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { logger } from "@unitares/telemetry";
import type { FastifyRequest } from "fastify";
import { callFor, originOf } from "../../http/origin.ts";
import type { Routes } from "../../http/server.ts";
import { isObject, MalformedRequestError } from "../../input/json-body.ts";
import { toolCallIn } from "../../input/tool-call.ts";
import { type Exchange, serverFor } from "./server.ts";
import { eraOfPlainCall, SharedServer } from "./shared-server.ts";

/** Streamable HTTP for both protocol eras. No session is kept, so any replica serves any request. */
export const mcpRoutes: Routes = (app, door) => {
  const exchanges = new WeakMap<Request, Exchange>();
  const modern = createMcpHandler(
    ({ requestInfo }) => serverFor(door, () => requestInfo && exchanges.get(requestInfo)),
    { legacy: "reject", onerror: (err) => logger.debug({ err }, "An MCP request was rejected") },
  );
  app.addHook("preClose", () => modern.close());

  const shared = { legacy: new SharedServer(door), modern: new SharedServer(door) };

  const serveAlone = async (request: FastifyRequest, exchange: Exchange) => {
    const parsedBody = request.body;
    const web = webRequest(request);
    exchanges.set(web, exchange);
    return (await isLegacyRequest(web, parsedBody))
      ? serveLegacy(
          serverFor(door, () => exchange),
          web,
          parsedBody,
        )
      : modern.fetch(web, { parsedBody });
  };

  app.post("/mcp", async (request) => {
    const parsedBody = request.body;
    if (parsedBody === undefined) throw new MalformedRequestError("The body is empty.");
    // A tool call may carry its proof in its arguments. Everything else must show it here.
    if (!isObject(parsedBody) || parsedBody.method !== "tools/call") await callFor(door, request);
    const exchange: Exchange = { origin: await originOf(door, request) };
    if (isObject(parsedBody) && parsedBody.method === "tools/call")
      mendArguments(parsedBody.params);
    const era = isObject(parsedBody) && eraOfPlainCall(parsedBody, request.headers);
    const answered = era && (await shared[era].call(parsedBody as JSONRPCRequest, exchange));
    const response = answered || (await serveAlone(request, exchange));
    if (exchange.thrown) throw exchange.thrown;
    return response;
  });

  app.route({
    method: ["GET", "DELETE"],
    url: "/mcp",
    handler: (_request, reply) =>
      reply
        .code(405)
        .header("allow", "POST")
        .send({
          jsonrpc: "2.0",
          id: null,
          error: { code: -32000, message: "This server keeps no MCP sessions. Use POST." },
        }),
  });
};

/** The SDK takes only an object, and clients also send null or JSON text. */
function mendArguments(params: unknown): void {
  if (isObject(params) && (params.arguments === null || typeof params.arguments === "string"))
    params.arguments = toolCallIn(params).input;
}

/** The SDK's own fallback always answers with an event stream, which plain HTTP clients cannot read. */
async function serveLegacy(
  server: Server,
  request: Request,
  parsedBody: unknown,
): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}

/** Only the protocol's own headers go on. The body is already parsed, whatever it was labelled. */
function webRequest({ headers }: FastifyRequest): Request {
  const protocol = Object.entries(headers).filter(
    ([name]) => name.startsWith("mcp-") && name !== "mcp-session-id",
  );
  return new Request("http://localhost/mcp/", {
    method: "POST",
    headers: [
      ["accept", "application/json, text/event-stream"],
      ["content-type", "application/json"],
      ...protocol.map(([name, value]): [string, string] => [name, String(value)]),
    ],
  });
}
