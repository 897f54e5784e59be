import { Readable } from "node:stream";
import { asciiJson } from "@unitares/audit-bundle";
import {
  AUDIT_ANCHOR_PATH,
  AUDIT_EXPORT_PATH,
  AUDIT_KEY_PATH,
  agentProfile,
  auditKeys,
  currentAnchor,
  exportRequestSchema,
} from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import { badArgument, refused } from "../../calls/refused.ts";
import { callFor } from "../../http/origin.ts";
import type { Routes } from "../../http/server.ts";
import type { UnknownKey } from "../../input/coerce.ts";
import { inputParser, warningFor } from "../../input/parse-input.ts";
import { timeSpan } from "../../tools/audit/arguments.ts";
import { beginExport } from "./export.ts";

const parseExportRequest = inputParser(exportRequestSchema);

export const auditRoutes: Routes = (app, door) => {
  app.get(AUDIT_KEY_PATH, () => ask(door.log, auditKeys, null, { partition: 0 }));

  app.get(AUDIT_ANCHOR_PATH, async (request, reply) => {
    const call = await callFor(door, request);
    call.requireOperator("viewer");
    const taken = await call.ask(currentAnchor, { asAnchor: true });
    const alarms = taken.partitions.flatMap(({ alarm }) => alarm ?? []);
    if (!taken.anchor) throw refused("STATE_ERROR", alarms.join(" "));
    const name = `anchor-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.json`;
    return reply
      .type("application/json")
      .headers({
        "content-disposition": `attachment; filename="${name}"`,
        "cache-control": "no-store",
      })
      .send(asciiJson(taken.anchor));
  });

  app.post(AUDIT_EXPORT_PATH, async (request, reply) => {
    const call = await callFor(door, request);
    call.requireOperator("auditor");
    const unknown: UnknownKey[] = [];
    const wanted = parseExportRequest(request.body ?? {}, unknown);
    // A misspelt filter would otherwise hand over the whole log.
    if (unknown[0]) throw refused("PARAMETER_ERROR", warningFor(unknown[0]));
    const blank = Object.entries(request.body ?? {}).find(
      ([, value]) => typeof value === "string" && !value.trim(),
    );
    if (blank) throw badArgument(blank[0], "must not be blank");
    const agent = wanted.agent_id && call.agentNamed("agent_id", wanted.agent_id);
    if (agent && !(await call.askOwner(agentProfile, agent, { agent }))) {
      throw refused("NOT_FOUND", "No agent has that id.");
    }
    if (wanted.with_fleet && !agent) throw badArgument("with_fleet", "needs an agent_id");
    const selection = { agent, fleet: wanted.with_fleet || undefined, ...timeSpan(wanted) };
    const lines = await beginExport(call, selection, wanted.anchors);
    const body = Readable.from(lines, { objectMode: false, signal: door.closing });
    return reply.type("application/x-ndjson").send(body);
  });
};
