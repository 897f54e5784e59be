import { type CallToolResult, type RequestId, Server } from "@modelcontextprotocol/server";
import { VERSION } from "@unitares/contracts";
import { dispatch, type Origin } from "../../calls/dispatch.ts";
import type { Door } from "../../calls/door.ts";
import { toolCallIn } from "../../input/tool-call.ts";

const INSTRUCTIONS =
  "Call onboard once and pass its client_session_id on every later call. Check in with process_agent_update after each meaningful step, follow its verdict, and report results with outcome_event.";

/** One HTTP request's context. The SDK would turn a thrown outage into a 200, so it is kept here. */
export interface Exchange {
  readonly origin: Origin;
  thrown?: Error;
}

export function serverFor(door: Door, find: (id: RequestId) => Exchange | undefined): Server {
  const exchangeOf = (id: RequestId) => {
    const exchange = find(id);
    if (!exchange) throw new Error("The MCP SDK did not pass the request on");
    return exchange;
  };
  const server = new Server(
    { name: "unitares", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler("tools/list", (_, { mcpReq }) => {
    const { operator } = exchangeOf(mcpReq.id).origin.principal;
    return { tools: door.catalog.listing(operator !== undefined) as never };
  });
  server.setRequestHandler(
    "tools/call",
    async ({ params }, { mcpReq }): Promise<CallToolResult> => {
      const exchange = exchangeOf(mcpReq.id);
      try {
        const { name, input } = toolCallIn(params);
        const traceparent = params._meta?.traceparent;
        const origin =
          typeof traceparent === "string" ? { ...exchange.origin, traceparent } : exchange.origin;
        const result = await dispatch(door, name, input, origin);
        const content = [{ type: "text" as const, text: JSON.stringify(result) }];
        return result.error_code === "TOOL_NOT_FOUND" ? { content, isError: true } : { content };
      } catch (error) {
        exchange.thrown = error as Error;
        return { content: [], isError: true };
      }
    },
  );
  return server;
}
