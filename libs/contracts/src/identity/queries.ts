import { ownerQuery, replicaQuery } from "../kit/query.ts";
import type { Zone } from "./zone.ts";

export interface AgentProfile {
  readonly id: string;
  readonly name?: string;
  readonly modelType?: string;
  readonly zone: Zone;
  readonly tags: readonly string[];
  readonly notes?: string;
  readonly parent?: string;
  readonly root: string;
  readonly spawnReason?: string;
  readonly epoch: number;
  readonly archived: boolean;
  readonly checkIns: number;
  readonly onboardedAt: number;
  readonly lastSeenAt: number;
}

export const agentProfile = ownerQuery<{ agent: string }, AgentProfile | null>(
  "identity",
  "agent-profile",
);

export const orphanAgents = ownerQuery<
  { idleMs: number; maxCheckIns: number; limit: number },
  { count: number; agents: AgentProfile[] }
>("identity", "orphan-agents");

export const agentStatuses = ["active", "paused", "archived"] as const;
export type AgentStatus = (typeof agentStatuses)[number];

export interface AgentListing {
  readonly id: string;
  readonly name: string | null;
  readonly status: AgentStatus;
  readonly zone: Zone;
  readonly tags: readonly string[];
  readonly parent: string | null;
  readonly checkIns: number;
  readonly onboardedAt: string;
  readonly lastSeenAt: string;
}

export const agentList = replicaQuery<
  { status?: AgentStatus; parent?: string; after?: string; limit: number },
  { agents: AgentListing[]; next: string | null }
>("identity", "agent-list");
