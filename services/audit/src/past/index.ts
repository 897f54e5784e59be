import { agentStateAt, explainEvent, REPLAY_MS, tryPolicy } from "@unitares/contracts";
import { UnavailableError } from "@unitares/event-log";
import { explain } from "@unitares/replay";
import { fitAnswer, fromReplica, type Service } from "@unitares/service";
import { logArchive } from "./log-archive.ts";
import { type Release, recordRelease } from "./release.ts";
import { stateAt } from "./state-at.ts";
import { runTrial } from "./trial-thread.ts";

export { stateAt } from "./state-at.ts";
export type { TrialResult, TrialWork } from "./trial-thread.ts";

/** What the audit service cannot import for itself, since it comes from other services. */
export interface Composition {
  readonly services: readonly Service[];
  readonly release: Release;
  /** A worker thread's entry, which does `TrialWork`. */
  readonly trialWorker: URL;
}

/** The audit service, able to answer questions about the past. */
export function withPast(audit: Service, { services, release, trialWorker }: Composition): Service {
  const attach: Service["attach"][number] = (replica) => {
    const archive = () => logArchive(replica, AbortSignal.timeout(REPLAY_MS));
    const [asState, asTrial] = [atMost(4, "past states"), atMost(1, "policy trial")];
    return {
      preparations: [(owner) => recordRelease(owner, release)],
      answers: [
        fromReplica(explainEvent, (position) => explain(archive(), position)),
        fromReplica(agentStateAt, (wanted) => asState(() => stateAt(archive(), services, wanted))),
        fromReplica(tryPolicy, async ({ policy }) => {
          const trial = await asTrial(() => runTrial(replica.log, trialWorker, policy));
          return "refused" in trial ? trial : { ...trial, flips: fitAnswer([...trial.flips]) };
        }),
      ],
    };
  };
  return { ...audit, attach: [...audit.attach, attach] };
}

/** Work beyond the limit is turned away, so that curiosity cannot crowd out check-ins. */
function atMost(limit: number, what: string) {
  let running = 0;
  return async <Result>(work: () => Promise<Result>): Promise<Result> => {
    if (running >= limit) {
      throw new UnavailableError(`The server works on ${limit} ${what} at a time. Try again soon.`);
    }
    running++;
    try {
      return await work();
    } finally {
      running--;
    }
  };
}
