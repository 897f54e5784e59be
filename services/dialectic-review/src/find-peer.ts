import {
  agentProfile,
  agentStanding,
  type OwnerQuery,
  type Review,
  type ReviewerFacts,
  reviewerCandidates,
  reviewerFacts,
} from "@unitares/contracts";
import { ask, type EventLog } from "@unitares/event-log";
import { lackOfStanding } from "./standing.ts";

/** The least burdened agent with standing, in any partition. */
export async function findPeer(log: EventLog, review: Review): Promise<ReviewerFacts | undefined> {
  const about = <Output>(query: OwnerQuery<{ agent: string }, Output>, agent: string) =>
    ask(log, query, { agent }, { partition: log.partitionOf(agent) });

  const requester = await about(agentProfile, review.agent);
  if (!requester) return undefined;
  const wanted = {
    outsideLineage: requester.root,
    requesterZone: requester.zone,
    except: review.passedOver,
  };
  const found = await Promise.all(
    log.allPartitions.map((partition) => ask(log, reviewerCandidates, wanted, { partition })),
  );
  for (const { id } of found.flat().sort((one, other) => one.assignments - other.assignments)) {
    const [profile, standing] = await Promise.all([
      about(agentProfile, id),
      about(agentStanding, id),
    ]);
    if (!profile || !standing || profile.archived) continue;
    const facts = reviewerFacts(profile, standing, requester);
    if (lackOfStanding(facts, review).length === 0) return facts;
  }
  return undefined;
}
