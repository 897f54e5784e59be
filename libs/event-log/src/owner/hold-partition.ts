import { setTimeout as sleep } from "node:timers/promises";
import { type OwnerQuery, ownerQuery, type ServiceName, Ticked } from "@unitares/contracts";
import { logger, meter } from "@unitares/telemetry";
import { serve } from "../client/queries.ts";
import { fleetEvent } from "../decider/fleet-events.ts";
import type { Timer } from "../decider/rules.ts";
import { NewerFormatError } from "../log/errors.ts";
import { fleetCopier, fleetEventQuery, fleetSyncQuery, writesFleetEvents } from "./fleet-copies.ts";
import type { Owner } from "./owner.ts";
import { Tenure, type TenureOptions } from "./tenure.ts";

const FLEET_POLL_MS = 2000;

export interface OwnerAnswer {
  readonly query: OwnerQuery;
  readonly answer: (input: never, owner: Owner) => Promise<unknown>;
}

export interface Holding extends TenureOptions {
  readonly answers?: readonly OwnerAnswer[];
  /** Each runs once a tenure has caught up, and before it counts as ready: to record settings, say. */
  readonly preparations?: readonly ((owner: Owner) => Promise<void>)[];
  /** Work with the outside world. Each starts when a tenure has caught up, and again if it fails. */
  readonly duties?: readonly ((owner: Owner) => Promise<void>)[];
}

/** Answered by an owner that has caught up with the log, with the last commit that it folded. */
export const ownerPosition = (service: ServiceName) =>
  ownerQuery<null, number>(service, "position");

const consumerLag = meter.createObservableGauge("unitares_consumer_lag_commits", {
  description: "Commits in the partition that its owner has not folded yet",
});

/** Decides one partition until `stop` aborts. Rejects only if the log needs a newer release. */
export async function holdPartition(holding: Holding, stop: AbortSignal): Promise<void> {
  const context = { service: holding.decider.service, partition: holding.partition };
  for (let failures = 0; !stop.aborted; failures++) {
    const started = performance.now();
    try {
      await runTenure(holding, await Tenure.load(holding), stop);
    } catch (err) {
      if (err instanceof NewerFormatError) throw err;
      if (performance.now() - started > 5000) failures = 0;
      if (!stop.aborted) logger.warn({ err, ...context }, "Reloading from the log");
      // The jitter keeps two rivals from colliding in step.
      await pause(Math.random() * Math.min(1000, 25 * 2 ** failures), stop);
    }
  }
}

async function runTenure(holding: Holding, tenure: Tenure, stop: AbortSignal): Promise<void> {
  const { log, decider, partition } = holding;
  const observeLag: Parameters<typeof consumerLag.addCallback>[0] = (gauge) => {
    const lag = Math.max(0, log.lastHeard(partition) - tenure.position);
    gauge.observe(lag, { service: decider.service, partition });
  };
  consumerLag.addCallback(observeLag);
  const running = tenure.run(stop);
  void keepUp(tenure, async () => {
    await tenure.read(() => {});
    for (const prepare of holding.preparations ?? []) await prepare(tenure);
    attend(holding, tenure);
  });
  await running.finally(() => consumerLag.removeCallback(observeLag));
}

/** Starts what only an owner that has caught up may do. It all ends with the tenure. */
function attend({ log, decider, answers = [], duties = [] }: Holding, tenure: Tenure): void {
  const { service } = decider;
  const { partition, signal } = tenure;
  const here = { partition, signal };

  for (const { query, answer } of answers) {
    serve(log, query, (input) => answer(input, tenure), here);
  }
  serve(log, ownerPosition(service), () => tenure.read(() => tenure.position), here);
  for (const duty of duties) void keepUp(tenure, () => duty(tenure));
  for (const timer of decider.timers) void keepUp(tenure, () => keepTime(timer, tenure));

  if (!writesFleetEvents(service)) return;
  if (partition === 0) {
    const original = ({ number }: { number: number }) =>
      tenure.read((state) => fleetEvent(state, number) ?? null);
    serve(log, fleetEventQuery(service), original, here);
    return;
  }
  const copy = fleetCopier(log, service, tenure);
  serve(log, fleetSyncQuery(service), () => copy().then(() => null), here);
  // The front door asks for a copy at once, but it may die first.
  void keepUp(tenure, async () => {
    for (; !signal.aborted; await pause(FLEET_POLL_MS, signal)) await copy();
  });
}

async function keepTime({ name, everyMs, isDue }: Timer, tenure: Tenure): Promise<void> {
  const { signal } = tenure;
  for (; !signal.aborted; await pause(everyMs, signal)) {
    if (isDue(tenure.unsettledState, Date.now()))
      await tenure.record(Ticked, name, { timer: name });
  }
}

/** Runs `work` until it has finished once, or the tenure is over. */
async function keepUp({ signal, partition }: Owner, work: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    try {
      return await work();
    } catch (err) {
      if (!signal.aborted)
        logger.warn({ err, partition }, "An owner's duty failed and will restart");
      await pause(500, signal);
    }
  }
}

/** Sleeps, but wakes quietly when `signal` aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
