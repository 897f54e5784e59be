import { setTimeout as sleep } from "node:timers/promises";
import type { ServiceName } from "@unitares/contracts";
import { ownerPosition, querySubject } from "@unitares/event-log";
import type { Rig } from "../rig/rig.ts";
import type { Fault } from "./fault.ts";

const OWNER_TARGET_SECONDS = 5;
const FIRST_REQUESTS_MS = 1000;
const LONG_QUESTION = "null".padEnd(512 * 1024);
const SKEWS_SECONDS = [-7200, -90, -5, 5, 90, 7200];
/** Long enough for leases to run out and for timers to fire. */
const SKEWED_MS = 3000;

export const kill = (service: ServiceName): Fault => ({
  kind: `SIGKILL of ${service}`,
  targetSeconds: OWNER_TARGET_SECONDS,
  async aim({ rig: { replicas }, dice }) {
    const victim = dice.pick(replicas.of(service));
    return {
      detail: `pid ${victim.child.pid}`,
      strike: async () => ({ repair: await replicas.end(victim, "SIGKILL") }),
    };
  },
});

/** It wakes, still sure that it is the owner, after its peer has taken over and answered. */
export const freeze = (service: ServiceName): Fault => ({
  kind: "SIGSTOP of an owner past its lease",
  targetSeconds: OWNER_TARGET_SECONDS,
  async aim({ rig, dice }) {
    const { child } = dice.pick(rig.replicas.of(service));
    return {
      detail: `${service}, pid ${child.pid}`,
      async strike() {
        child.kill("SIGSTOP");
        return {
          confirm: () => buildBacklog(rig, service).then(() => rig.takenOver(service)),
          repair: async () => child.kill("SIGCONT"),
        };
      },
    };
  },
});

/**
 * A waking owner that reads its successor's commit stands down without writing. Under heavy load
 * that commit lies far back in its socket, so it decides the requests in front of it first, and only
 * the fence stops it. A long question, after the first requests, has that effect under any load.
 */
async function buildBacklog({ asFrontDoor, log }: Rig, service: ServiceName): Promise<void> {
  await sleep(FIRST_REQUESTS_MS);
  for (const partition of log.allPartitions)
    asFrontDoor.publish(querySubject(ownerPosition(service), partition), LONG_QUESTION);
}

/** Every replica's clock jumps, each its own way. The true clock of NATS goes on stamping the log. */
export const skewClocks: Fault = {
  kind: "Skewed clocks",
  async aim({ rig: { replicas }, dice }) {
    const skews = new Map(replicas.all.map((replica) => [replica, dice.pick(SKEWS_SECONDS)]));
    const setAll = (scale: number) =>
      Promise.all(
        [...skews].map(([replica, seconds]) => replicas.setClock(replica, seconds * scale)),
      );
    return {
      detail: `by ${[...skews.values()].join(", ")} s`,
      async strike() {
        await setAll(1000);
        return { confirm: () => sleep(SKEWED_MS), repair: () => setAll(0) };
      },
    };
  },
};
