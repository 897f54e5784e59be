import {
  AgentArchived,
  AgentPaused,
  AgentResumed,
  AgentUpdated,
  AgentUpdateRequested,
  ArchiveRequested,
  type ArgumentsOf,
  agentList,
  agentProfile,
  agentStanding,
  agentTool,
  isoTime,
  maskSecrets,
  OperatorPauseRequested,
  OperatorResumeRequested,
  RevocationRequested,
  SessionsRevoked,
  StandingUnchanged,
} from "@unitares/contracts";
import type { Call } from "../calls/call.ts";
import { handle } from "../calls/handler.ts";
import { badArgument, refused } from "../calls/refused.ts";
import { certificate, renewCertificate, revokeCertificate } from "./certificates.ts";

type Arguments = ArgumentsOf<typeof agentTool>;

export const agent = handle(agentTool, async (args, call) => {
  const { action } = args;
  if (action === "list") return list(args, call);
  const isOwnAffair = ["get", "update", "certificate", "renew_certificate"].includes(action);
  if (!args.agent_id && !isOwnAffair) throw badArgument("agent_id", "is required");
  const id = args.agent_id ? call.agentNamed("agent_id", args.agent_id) : call.agent;
  const because = { reason: maskSecrets(args.reason || "An operator's decision") };

  switch (action) {
    case "get":
      return record(id, call);
    case "update":
      return update(id, args, call);
    case "certificate":
      return certificate(id, call);
    case "renew_certificate":
      return renewCertificate(id, call);
    case "revoke_certificate":
      return revokeCertificate(id, because, call);
    case "pause":
      await call.submit(OperatorPauseRequested, id, because, AgentPaused, StandingUnchanged);
      return { agent_id: id, status: "paused" };
    case "resume":
      await call.submit(OperatorResumeRequested, id, because, AgentResumed, StandingUnchanged);
      return { agent_id: id, status: "active" };
    case "archive":
      await call.submit(ArchiveRequested, id, because, AgentArchived);
      return { agent_id: id, status: "archived" };
    case "revoke": {
      const { data } = await call.submit(RevocationRequested, id, because, SessionsRevoked);
      return { agent_id: id, revoked: true, epoch: data.epoch };
    }
  }
});

async function record(id: string, call: Call) {
  const [profile, standing] = await Promise.all([
    call.askOwner(agentProfile, id, { agent: id }),
    call.askOwner(agentStanding, id, { agent: id }),
  ]);
  if (!profile) throw refused("NOT_FOUND", `No agent has the id ${id}.`);
  return {
    agent_id: id,
    label: profile.name ?? null,
    status: standing?.paused ? "paused" : profile.archived ? "archived" : "active",
    zone: profile.zone,
    tags: profile.tags,
    notes: profile.notes ?? null,
    model_type: profile.modelType ?? null,
    total_updates: profile.checkIns,
    parent_agent_id: profile.parent ?? null,
    lineage_root: profile.root,
    spawn_reason: profile.spawnReason ?? null,
    created_at: isoTime(profile.onboardedAt),
    last_update: isoTime(profile.lastSeenAt),
    paused_at: standing?.paused ? isoTime(standing.pausedAt) : null,
    pause_reason: standing?.paused ? standing.reason : null,
  };
}

async function update(id: string, { tags, notes }: Arguments, call: Call) {
  if (id !== call.session?.agent) call.requireOperator("admin");
  const change = { tags, notes: notes && maskSecrets(notes) };
  const { data } = await call.submit(AgentUpdateRequested, id, change, AgentUpdated);
  return { agent_id: id, tags: data.tags, notes: data.notes ?? null };
}

async function list({ status, parent_agent_id, cursor, limit }: Arguments, call: Call) {
  const { agents, next } = await call.ask(agentList, {
    status,
    parent: parent_agent_id && call.agentNamed("parent_agent_id", parent_agent_id),
    after: cursor && call.agentNamed("cursor", cursor),
    limit,
  });
  return {
    agents: agents.map((each) => ({
      id: each.id,
      label: each.name,
      status: each.status,
      updates: each.checkIns,
      zone: each.zone,
      tags: each.tags,
      parent_agent_id: each.parent,
      created_at: each.onboardedAt,
      last_update: each.lastSeenAt,
    })),
    count: agents.length,
    next_cursor: next,
  };
}
