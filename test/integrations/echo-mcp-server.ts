import { linesOf } from "../../libs/cli/src/proxy/upstream.ts";

// Answers each request with the very line that asked, in a layout that re-serialising would change.
for await (const line of linesOf(process.stdin)) {
  const { id, method } = JSON.parse(line.toString());
  if (method === "exit") process.exit(7);
  if (id === undefined) continue;
  const ours = Object.keys(process.env).filter((name) => name.startsWith("UNITARES_"));
  const result = `{ "big": 12345678901234567890, "env": ${JSON.stringify(ours)}, "got": ${JSON.stringify(line.toString())} }`;
  process.stdout.write(`{ "jsonrpc": "2.0", "id": ${JSON.stringify(id)}, "result": ${result} }\n`);
}
