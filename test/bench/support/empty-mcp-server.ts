import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { fastify } from "fastify";

// The baseline: a tool that does nothing, served statelessly as the SDK's guide does it.
const handler = createMcpHandler(() => {
  const server = new McpServer({ name: "empty", version: "1" });
  server.registerTool("process_agent_update", {}, () => ({ content: [] }));
  return server;
});
const app = fastify();
app.post("/", ({ headers, body }) => {
  const init = { method: "POST", headers: headers as Record<string, string> };
  return handler.fetch(new Request("http://localhost/", init), { parsedBody: body });
});
process.send?.(Number(new URL(await app.listen({ host: "127.0.0.1", port: 0 })).port));
process.on("disconnect", () => process.exit());
