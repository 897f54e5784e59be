import {
  AgentUpdated,
  DiscoveryChanged,
  DiscoveryStored,
  ReviewFailed,
  ReviewOpened,
} from "@unitares/contracts";
import type { History } from "../checker/history.ts";
import { type Agent, agentHere, onboard, word } from "./agents.ts";
import type { Client } from "./client.ts";
import type { Routine, Workload } from "./load.ts";

export const keepingIdentities: Workload = async (setting) => {
  const agent = await agentHere(setting);
  async function annotate(client: Client, history: History) {
    const notes = word(client);
    await client.call("agent", { ...agent.session, action: "update", notes });
    history.wrote(AgentUpdated, agent.id, { notes });
  }
  return [
    { name: "notes", need: "owners", restMs: 2000, turn: annotate },
    { name: "onboarding", need: "owners", restMs: 3000, turn: onboard },
  ];
};

export const listing: Workload = async ({ partition }) => {
  const turn = (client: Client) => client.operate("agent", { action: "list", limit: 5 });
  return partition === 0 ? [{ name: "lists", need: "replicas", restMs: 1000, turn }] : [];
};

export const sharingKnowledge: Workload = async (setting) => {
  const author = await onboard(setting.client, setting.history);
  let discovery_id: string;
  do discovery_id = await store(setting.client, setting.history, author);
  while (!setting.isHere(discovery_id));

  async function revise(client: Client, history: History) {
    const change = { action: "update", discovery_id, details: word(client) };
    const { reply } = await client.call("knowledge", { ...author.session, ...change });
    history.wrote(DiscoveryChanged, discovery_id, { revision: reply.revision });
  }
  const discover = (client: Client, history: History) => store(client, history, author);
  return [
    { name: "revisions", need: "owners", restMs: 2000, turn: revise },
    { name: "discoveries", need: "owners", restMs: 3000, turn: discover },
  ];
};

async function store(client: Client, history: History, author: Agent): Promise<string> {
  const summary = `${word(client)} depends on ${word(client)}`;
  const discovery = { action: "store", discovery_type: "insight", summary };
  const { reply } = await client.call("knowledge", { ...author.session, ...discovery });
  history.wrote(DiscoveryStored, reply.discovery_id, { summary });
  return reply.discovery_id;
}

export const reviewing: Workload = async (setting) => {
  const agent = await agentHere(setting);
  async function turn(client: Client, history: History) {
    const thesis = { root_cause: word(client), proposed_conditions: ["Reduce complexity to 0.4"] };
    const request = { ...agent.session, issue_description: word(client), ...thesis };
    const { session_id } = (await client.call("request_review", request)).reply;
    history.wrote(ReviewOpened, agent.id, { review: session_id });
    const ruling = { action: "rule", session_id, agrees: false, reasoning: word(client) };
    await client.operate("dialectic", ruling);
    history.wrote(ReviewFailed, agent.id, { review: session_id });
  }
  return [{ name: "reviews", need: "owners", restMs: 2000, turn }];
};

export const auditing: Workload = async ({ partition }) => {
  const prove = (client: Client) =>
    client.operate("audit", { action: "consistency", partition, from: 1 });
  async function anchor(client: Client, history: History) {
    const { reply } = await client.operate("audit", { action: "anchor" });
    if (!reply.anchor) throw new Error(`No anchor was signed: ${JSON.stringify(reply.partitions)}`);
    history.anchors.push(reply.anchor);
  }
  const proofs: Routine = { name: "proofs", need: "owners", restMs: 5000, turn: prove };
  const anchors: Routine = { name: "anchors", need: "replicas", restMs: 5000, turn: anchor };
  return partition === 0 ? [proofs, anchors] : [proofs];
};
