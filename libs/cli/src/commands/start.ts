import { once } from "node:events";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { operatorTokenPath } from "../local/data-directory.ts";
import { DEFAULT_PORT, dataDirOption, wholeNumber } from "../options.ts";
import { ServerClient } from "../server-client.ts";
import { stopSignal } from "../stop-signal.ts";

interface Options {
  readonly port: number;
  readonly host?: string;
  readonly dataDir: string;
}

export function registerStart(program: Command): void {
  program
    .command("start")
    .description("run every service on this machine, with its own NATS server and database")
    .addOption(
      new Option("--port <port>", "the port for MCP and REST; 0 takes a free one")
        .env("UNITARES_PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(DEFAULT_PORT),
    )
    .option("--host <address>", "listen here instead of 127.0.0.1; needs UNITARES_ENROLMENT_TOKEN")
    .addOption(dataDirOption())
    .action(start);
}

async function start({ port, host, dataDir }: Options): Promise<void> {
  const signal = stopSignal();
  const { env } = process;
  const { flag, readSettings } = await import("@unitares/config");
  const { startTracing } = await import("@unitares/telemetry");
  const { startLocalServer } = await import("../local/local-server.ts");
  const { refreshDashboard, signInLink, withDashboard } = await import("../dashboard.ts");
  const everywhere = readSettings({ UNITARES_BIND_ALL_INTERFACES: flag }, env);
  const bind = host ?? (everywhere.UNITARES_BIND_ALL_INTERFACES ? "0.0.0.0" : "127.0.0.1");

  const flushTraces = await startTracing("unitares");
  const server = await startLocalServer({
    dataDir,
    host: bind,
    port,
    env: withDashboard(env),
    signal,
  });
  void refreshDashboard(env, signal);
  const link = await signInLink(new ServerClient(server.url, server.operatorToken));
  console.log(banner(server.url, link.url, resolve(dataDir)));
  if (!signal.aborted) await once(signal, "abort");
  await server.stop();
  await flushTraces().catch(() => {});
  process.exit(0);
}

function banner(url: string, dashboard: string, dataDir: string): string {
  const mcp = `${url}/mcp/`;
  const config = (server: object) => JSON.stringify({ mcpServers: { unitares: server } });
  const token = process.env.UNITARES_OPERATOR_TOKEN
    ? "UNITARES_OPERATOR_TOKEN"
    : operatorTokenPath(dataDir);
  return `
unitares is running at ${url}

  MCP             ${mcp}
  REST            ${url}/v1/tools/call
  OpenAPI         ${url}/openapi.json
  Health          ${url}/health/ready
  Metrics         ${url}/metrics
  Data            ${dataDir}
  Operator token  ${token}

Dashboard (this link works once, for ten minutes; "unitares dashboard" prints another)
  ${dashboard}

Claude Code
  claude mcp add --transport http unitares ${mcp}

Cursor (~/.cursor/mcp.json)
  ${config({ type: "http", url: mcp })}

Claude Desktop (claude_desktop_config.json)
  ${config({ command: "npx", args: ["-y", "mcp-remote", mcp] })}

Press Ctrl-C to stop.
`;
}
