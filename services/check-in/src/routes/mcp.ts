import {
  type CallToolResult,
  createMcpHandler,
  isLegacyRequest,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { VERSION } from "@unitares/contracts";
import { logger } from "@unitares/telemetry";
import type { FastifyRequest } from "fastify";
import { dispatch, type Origin } from "../calls/dispatch.ts";
import type { Door } from "../calls/door.ts";
import { callFor, originOf } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";
import { isObject, MalformedRequestError } from "../input/json-body.ts";
import { toolCallIn } from "../input/tool-call.ts";

const INSTRUCTIONS =
  "Call onboard once and pass its client_session_id on every later call. Check in with process_agent_update after each meaningful step, follow its verdict, and report results with outcome_event.";

/** One HTTP request's context. The SDK would turn a thrown outage into a 200, so it is kept here. */
interface Exchange {
  readonly origin: Origin;
  thrown?: unknown;
}

/** Streamable HTTP for both protocol eras. No session is kept, so any replica serves any request. */
export const mcpRoutes: Routes = (app, door) => {
  const exchanges = new WeakMap<Request, Exchange>();
  const modern = createMcpHandler(
    ({ requestInfo }) => serverFor(door, requestInfo && exchanges.get(requestInfo)),
    { legacy: "reject", onerror: (err) => logger.debug({ err }, "An MCP request was rejected") },
  );
  app.addHook("preClose", () => modern.close());

  app.post("/mcp", async (request) => {
    const parsedBody = request.body;
    if (parsedBody === undefined) throw new MalformedRequestError("The body is empty.");
    // A tool call may carry its proof in its arguments. Everything else must show it here.
    if (!isObject(parsedBody) || parsedBody.method !== "tools/call") await callFor(door, request);
    const exchange: Exchange = { origin: await originOf(door, request) };
    const web = webRequest(request);
    exchanges.set(web, exchange);
    const response = (await isLegacyRequest(web, parsedBody))
      ? await serveLegacy(serverFor(door, exchange), web, parsedBody)
      : await modern.fetch(web, { parsedBody });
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

function serverFor(door: Door, exchange: Exchange | undefined): Server {
  if (!exchange) throw new Error("The MCP SDK did not pass the request on");
  const { origin } = exchange;
  const server = new Server(
    { name: "unitares", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler("tools/list", () => ({
    tools: door.catalog.listing(origin.principal.operator !== undefined) as never,
  }));
  server.setRequestHandler("tools/call", async ({ params }): Promise<CallToolResult> => {
    try {
      const { name, input } = toolCallIn(params);
      const inMeta = params._meta?.traceparent;
      const traceparent = typeof inMeta === "string" ? inMeta : origin.traceparent;
      const result = await dispatch(door, name, input, { ...origin, traceparent });
      const content = [{ type: "text" as const, text: JSON.stringify(result) }];
      return result.error_code === "TOOL_NOT_FOUND" ? { content, isError: true } : { content };
    } catch (error) {
      exchange.thrown = error;
      return { content: [], isError: true };
    }
  });
  return server;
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
