import type { Agent, Reply, Rest } from "../support/rest.ts";

export const READ = { action_type: "read_file", target_resource: "notes.txt" };
export const SECRET_READ = { action_type: "read_file", target_resource: "~/.ssh/id_rsa" };
export const shell = (command: string) => ({
  action_type: "shell",
  action_params: { command, cwd: "/work/app" },
});

export const evaluate = (agent: Agent, proposal: object, more: object = {}) =>
  agent.call("action_gate", { action: "evaluate", proposal, ...more });

/** An operator's call that must succeed. */
export async function admin(operator: Rest, action: string, args: object = {}): Promise<Reply> {
  const reply = await operator.call("gate_admin", { action, ...args });
  if (!reply.success) throw new Error(reply.error);
  return reply;
}
