import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { linesOf } from "../../../libs/cli/src/proxy/upstream.ts";
import { type Finding, millis, type Suite } from "../suite.ts";
import { medianMs } from "../support/load.ts";
import { startProduct } from "../support/product.ts";

const ROOT = join(import.meta.dirname, "../../..");
const ECHO = join(ROOT, "test/integrations/echo-mcp-server.ts");
const megabyte = "const total = price * count;\n".repeat(36_000);

const write = (turn: number, content: string) => ({
  name: "write_file",
  arguments: { path: `src/part-${turn}.ts`, content },
});
const cases = [
  {
    what: "A request that passes through",
    method: "resources/read",
    params: () => ({ uri: "note:todo" }),
  },
  { what: "  of 1 MB", method: "resources/read", params: () => ({ uri: megabyte }) },
  {
    what: "A gated tool call",
    method: "tools/call",
    params: (turn: number) => write(turn, "export {};"),
  },
  {
    what: "  of 500 KB",
    method: "tools/call",
    params: (turn: number) => write(turn, megabyte.slice(0, 500_000)),
  },
];

async function roundTripMs(
  args: string[],
  count: number,
  { method, params }: (typeof cases)[number],
) {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const replies = linesOf(child.stdout);
  try {
    return await medianMs(count, async (id) => {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params: params(id) })}\n`);
      const start = ((await replies.next()).value as Buffer).toString("utf8", 0, 400);
      if (!start.includes('"big"')) throw new Error(`The server's reply did not come: ${start}`);
    });
  } finally {
    child.stdin.end();
    await once(child, "exit");
  }
}

export const proxySuite: Suite = {
  name: "proxy",
  about: "an MCP round trip over stdio, through the proxy and straight to the server",
  async run({ quick }) {
    await using product = await startProduct({ UNITARES_GATE_PROFILE: "coding-agent" });
    const proxy = [
      join(ROOT, "libs/cli/src/main.ts"),
      "proxy",
      "--url",
      product.server.url,
      "--",
      process.execPath,
      ECHO,
    ];
    const findings: Finding[] = [];
    for (const each of cases) {
      const count = quick ? 20 : 150;
      const direct = await roundTripMs([ECHO], count, each);
      const proxied = await roundTripMs(proxy, count, each);
      findings.push({
        what: each.what,
        measured: `${millis(proxied)} (+${millis(proxied - direct)})`,
        baseline: `${millis(direct)} direct`,
      });
    }
    return findings;
  },
};
