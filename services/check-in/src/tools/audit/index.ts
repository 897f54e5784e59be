import { type ArgumentsOf, auditTool } from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle, type Reply } from "../../calls/handler.ts";
import { events } from "./events.ts";
import { explain, state, trial } from "./past.ts";
import { anchor, consistency, prove } from "./proofs.ts";

type Arguments = ArgumentsOf<typeof auditTool>;
type Action = (args: Arguments, call: Call) => Promise<Reply>;

const actions: Record<Arguments["action"], Action> = {
  events,
  anchor,
  prove,
  consistency,
  explain,
  state,
  try_policy: trial,
};

export const audit = handle(auditTool, (args, call) => actions[args.action](args, call));
