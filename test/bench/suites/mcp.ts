import { type Finding, percent, perSecond, type Suite } from "../suite.ts";
import { baselineRate } from "../support/baselines.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { measureLoad } from "../support/load.ts";
import { startProduct, toolSucceeded } from "../support/product.ts";

const MODERN = "2026-07-28";
const accept = "application/json, text/event-stream";
const eras: { name: string; headers: Record<string, string>; meta?: object }[] = [
  { name: "2025", headers: { accept, "mcp-protocol-version": "2025-11-25" } },
  {
    name: "2026",
    headers: {
      accept,
      "mcp-protocol-version": MODERN,
      "mcp-method": "tools/call",
      "mcp-name": "process_agent_update",
    },
    meta: {
      "io.modelcontextprotocol/protocolVersion": MODERN,
      "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1" },
      "io.modelcontextprotocol/clientCapabilities": {},
    },
  },
];

export const mcpSuite: Suite = {
  name: "mcp",
  about: "check-ins over MCP in both protocol eras, beside REST and an empty tool on the MCP SDK",
  async run({ seconds, quick }) {
    await using product = await startProduct();
    const sessions = await product.onboard(quick ? 128 : 1000);
    const findings: Finding[] = [];
    for (const [size, length] of [
      ["short", 120],
      ["20 KB", 20_000],
    ] as const) {
      const calls = checkInBodies(sessions, 1, length);
      const rest = { url: product.callUrl, bodies: calls, seconds, succeeded: toolSucceeded };
      const restRate = (await measureLoad(rest)).rate;
      for (const { name, headers, meta } of eras) {
        const bodies = calls.map((call) => {
          const params = { ...(JSON.parse(call) as object), _meta: meta };
          return JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
        });
        const load = { bodies, headers, seconds };
        const empty = await baselineRate("empty-mcp-server.ts", {
          ...load,
          succeeded: (body) => body.includes('"content":[]'),
        });
        const { rate } = await measureLoad({
          ...load,
          url: `${product.server.url}/mcp/`,
          succeeded: (body) => body.includes('\\"success\\":true'),
        });
        const target = Math.min(restRate / 2, 0.8 * empty);
        findings.push({
          what: `MCP of ${name}, ${size} text`,
          measured: `${perSecond(rate)} (${percent(rate / restRate)} of REST)`,
          baseline: `${perSecond(restRate)} REST, ${perSecond(empty)} empty tool`,
          target: perSecond(target),
          met: rate >= target,
        });
      }
    }
    return findings;
  },
};
