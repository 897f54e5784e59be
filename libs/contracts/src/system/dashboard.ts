import { z } from "zod";
import type { InclusionProof } from "../audit/proofs.ts";
import { agentHistory } from "../audit/queries.ts";
import { agentCalibration } from "../calibration/queries.ts";
import { reviewList, reviewPhases, storedReview } from "../dialectic-review/queries.ts";
import { approvalQueue, approvalStatuses } from "../gate/approvals.ts";
import { gateStanding, gateStatus } from "../gate/control.ts";
import type { DimensionName } from "../gate/events.ts";
import { agentProfile } from "../identity/queries.ts";
import type { Query } from "../kit/query.ts";
import type { OperatorRole } from "../kit/tool.ts";
import {
  discoveryDetails,
  knowledgeAudit,
  knowledgeStats,
  listDiscoveries,
  searchDiscoveries,
} from "../knowledge/queries.ts";
import { discoveryStatuses, discoveryTypes } from "../knowledge/vocabulary.ts";
import { agentNames, fleetCounts, fleetRows, fleetSelection } from "../policy/fleet-rows.ts";
import { agentStanding, agentsOfConcern, concerns } from "../policy/queries.ts";
import { agentEstimate } from "../state-estimation/queries.ts";

export interface SignInLink {
  readonly path: string;
  readonly expires_at: string;
}

export interface DashboardSession {
  readonly operator: string;
  /** Every role that the operator holds, with those that another implies. */
  readonly roles: readonly OperatorRole[];
  readonly version: string;
  /** Those that own partitions. */
  readonly services: readonly string[];
  readonly eventTypes: readonly string[];
  /** In the order of a decision's scores. */
  readonly dimensions: readonly DimensionName[];
}

/** An event's proof, and what the front door found on checking it. */
export interface CheckedProof extends InclusionProof {
  readonly size: number;
  readonly root: string;
  /** The event's hash and the proof lead to the checkpoint's root. */
  readonly included: boolean;
  /** The keys whose signature on the checkpoint holds. */
  readonly signedBy: readonly string[];
}

function read<Input, Output, Schema extends z.ZodType<Input>>(
  query: Query<Input, Output>,
  input: Schema,
) {
  return { query, input };
}

const id = z.string().max(100);
const positioned = z.string().regex(/^\w-\d{1,4}-\d{1,15}-\d{1,6}$/, "is not a valid id");
const limit = z.int().min(0).max(200);
const nothing = z.object({});
const anAgent = z.object({ agent: id });
const filter = z.object({
  tags: z.array(id).max(32).optional(),
  type: z.enum(discoveryTypes).optional(),
  status: z.enum(discoveryStatuses).optional(),
  includeRetired: z.boolean().optional(),
});

/**
 * The queries that a signed-in page may ask, whatever its operator's role. An owner's query goes to
 * the partition of its `agent`.
 */
export const dashboardReads = {
  fleetRows: read(fleetRows, fleetSelection),
  fleetCounts: read(fleetCounts, nothing),
  agentNames: read(agentNames, z.object({ ids: z.array(id).max(500) })),
  concerns: read(
    agentsOfConcern,
    z.object({ concern: z.enum(concerns), quietSince: z.int().min(0).max(8e15), limit }),
  ),
  profile: read(agentProfile, anAgent),
  standing: read(agentStanding, anAgent),
  estimate: read(agentEstimate, anAgent),
  calibration: read(agentCalibration, anAgent),
  history: read(
    agentHistory,
    anAgent.extend({
      types: z.array(id).max(50).optional(),
      order: z.enum(["newest", "oldest"]).default("newest"),
      cursor: positioned.optional(),
      limit,
    }),
  ),
  gateStanding: read(gateStanding, anAgent),
  gateStatus: read(gateStatus, nothing),
  approvals: read(
    approvalQueue,
    z.object({ status: z.enum(approvalStatuses).optional(), id: id.optional(), limit }),
  ),
  reviews: read(
    reviewList,
    z.object({
      phases: z.array(z.enum(reviewPhases)).min(1).max(reviewPhases.length).optional(),
      queued: z.boolean().optional(),
      agent: id.optional(),
      after: positioned.optional(),
      limit,
    }),
  ),
  review: read(storedReview, z.object({ id })),
  discoveries: read(listDiscoveries, z.object({ filter, after: id.optional(), limit })),
  search: read(
    searchDiscoveries,
    z.object({
      query: z.string().trim().min(1).max(4000),
      mode: z.literal("auto").default("auto"),
      filter,
      offset: z.int().min(0).default(0),
      limit,
    }),
  ),
  discovery: read(discoveryDetails, z.object({ id, depth: z.int().min(0).max(2) })),
  knowledgeStats: read(knowledgeStats, nothing),
  staleness: read(knowledgeAudit, z.object({ filter, limit, now: z.int().min(0).max(8e15) })),
};

type Reads = typeof dashboardReads;
export type ReadName = keyof Reads;
export type ReadInput<Name extends ReadName> = z.input<Reads[Name]["input"]>;
export type ReadOutput<Name extends ReadName> = ReturnType<
  NonNullable<Reads[Name]["query"]["signature"]>
>;
