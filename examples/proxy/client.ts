// An MCP client whose only change is `unitares proxy --` before the server's command.
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const unitares = join(import.meta.dirname, "../../libs/cli/src/main.ts");
const server = [process.execPath, join(import.meta.dirname, "notes-server.ts")];
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [unitares, "proxy", "--name", "note-taker", "--", ...server],
    env: { UNITARES_URL: process.env.UNITARES_URL ?? "" },
  }),
);

for (const name of ["get_note", "delete_note"]) {
  const { content } = await client.callTool({ name, arguments: { title: "todo" } });
  console.log(
    `${name}: ${content.map((part) => (part.type === "text" ? part.text : "")).join("")}`,
  );
}
await client.close();
