// An ordinary MCP server, which knows nothing of UNITARES.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const notes = new Map([["todo", "Water the plants"]]);
const said = (text: string, isError = false) => ({
  content: [{ type: "text" as const, text }],
  isError,
});

export function notesServer(): McpServer {
  const server = new McpServer({ name: "notes", version: "1.0.0" });
  const inputSchema = z.object({ title: z.string() });
  server.registerTool(
    "get_note",
    { inputSchema, annotations: { readOnlyHint: true } },
    ({ title }) => said(notes.get(title) ?? "No such note", !notes.has(title)),
  );
  server.registerTool("delete_note", { inputSchema }, ({ title }) =>
    said(`Deleted: ${notes.delete(title)}`),
  );
  return server;
}

if (import.meta.main) serveStdio(notesServer);
