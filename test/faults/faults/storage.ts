import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { JetStreamApiError } from "@nats-io/jetstream";
import type { EventLog } from "@unitares/event-log";
import { until } from "../until.ts";
import type { Fault } from "./fault.ts";
import { someLeader } from "./nats.ts";

const BALLAST = "BALLAST";
const INSUFFICIENT_RESOURCES = 10023;

/** Another stream takes what is left of `max_file_store`, until an operator deletes it. */
export const reachStorageLimit: Fault = {
  kind: "Storage limit reached",
  stopsWrites: true,
  async aim({ rig: { log }, load }) {
    const { streams } = log.jetStream.manager;
    await streams.add({ name: BALLAST, subjects: [BALLAST], num_replicas: 3 });
    return {
      detail: "on every node",
      async strike() {
        await fill(log);
        return {
          confirm: () => load.turnedAway(/storage is full/),
          repair: () => until("the ballast to go", () => streams.delete(BALLAST).then(() => [])),
        };
      },
    };
  },
};

async function fill(log: EventLog): Promise<void> {
  const block = Buffer.alloc(1_000_000);
  await until("the storage to fill", async () => {
    try {
      for (;;) await log.jetStream.client.publish(BALLAST, block);
    } catch (error) {
      if (error instanceof JetStreamApiError && error.code === INSUFFICIENT_RESOURCES) return [];
      throw error;
    }
  });
}

/** A file size limit of 0 fails each of a process's writes, and takes no room on a real disk. */
const forbidWrites = (pid: number) => promisify(execFile)("prlimit", [`--pid=${pid}`, "--fsize=0"]);

/** A server that has failed a write needs a restart once there is room. */
export const fillDisks = (which: "a leader" | "every node"): Fault => ({
  kind: `Full disk on ${which}`,
  ...(which === "every node" && { stopsWrites: true }),
  async aim(scene) {
    const { deployment } = scene.rig;
    const nodes = which === "a leader" ? [(await someLeader(scene)).node] : deployment.nats.nodes;
    return {
      detail: nodes.map(({ name }) => name).join(", "),
      async strike() {
        const failures = () =>
          nodes.flatMap(({ logged }) => logged.filter((line) => line.includes("file too large")))
            .length;
        const before = failures();
        await Promise.all(nodes.map(({ pid }) => forbidWrites(pid)));
        return {
          confirm: () => until("a write to fail", () => (failures() > before ? [] : ["none has"])),
          repair: () => Promise.all(nodes.map((node) => node.halt().then(() => node.resume()))),
        };
      },
    };
  },
});
