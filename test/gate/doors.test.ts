import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import type { Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { READ } from "./support.ts";

const server = useServer();

const doors: Record<string, (args: object) => Promise<Reply>> = {
  REST: (args) => server.rest.call("action_gate", args),
  async MCP(args) {
    const params = { name: "action_gate", arguments: args };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    const response = await server.rest.fetch("/mcp", { method: "POST", body });
    return JSON.parse(((await response.json()) as Reply).result.content[0].text) as Reply;
  },
  async CLI(args) {
    const pairs = Object.entries(args).map(
      ([name, value]) => `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    const { stdout } = await runCli(["call", "action_gate", ...pairs, "--url", server.url]);
    return JSON.parse(stdout) as Reply;
  },
};

const WRITE = { action_type: "write_file", target_resource: "notes.txt" };
const scope = {
  scope_id: "notes",
  allowed_task_patterns: ["read_file"],
  risk_ceiling: "low",
  expires_at: "2099-01-01T00:00:00+00:00",
};

test.each(Object.entries(doors))(
  "%s gives the decisions that G6 documents",
  async (_door, call) => {
    const cases = [
      [{ proposal: READ, scope }, "allow", "GATE_OK"],
      [{ proposal: WRITE, scope }, "require_human_review", "SCOPE_OUTSIDE"],
      [{ action: "explain", proposal: WRITE }, "require_additional_information", "RISK_UNKNOWN"],
      [
        { proposal: { action_type: "send_email", target_resource: "recipient@example.invalid" } },
        "block",
        "BALLISTIC_ACTION_BLOCKED",
      ],
      [
        { action: "budget_check", run_id: "example", operation: "compute" },
        "block",
        "OPERATION_POLICY_MISSING",
      ],
    ] as const;
    const { session } = await server.rest.onboard();
    for (const [args, decision, code] of cases) {
      expect(await call({ client_session_id: session, ...args })).toMatchObject({
        decision,
        may_proceed: decision === "allow",
        reason_codes: expect.arrayContaining([`G6_E_${code}`]),
      });
    }
  },
);
