import { knowledgeTool } from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { handle, type Reply } from "../../calls/handler.ts";
import type { Arguments } from "./arguments.ts";
import { details, list, search } from "./reading.ts";
import { audit, cleanup, stats } from "./upkeep.ts";
import { link, store, supersede, update } from "./writing.ts";

type Action = (args: Arguments, call: Call, calledAs: string) => Promise<Reply>;

const actions: Readonly<Record<Arguments["action"], Action>> = {
  search,
  store,
  note: store,
  update,
  supersede,
  link,
  details,
  get: (args, call, calledAs) =>
    args.discovery_id ? details(args, call) : list(args, call, calledAs),
  list,
  stats,
  audit,
  cleanup,
};

export const knowledge = handle(knowledgeTool, (args, call, calledAs) =>
  actions[args.action](args, call, calledAs),
);
