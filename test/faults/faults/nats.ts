import type { NatsNode } from "@unitares/testing";
import { leaderOf, type Rig } from "../rig/rig.ts";
import { until } from "../until.ts";
import type { Fault, Scene } from "./fault.ts";

const NODE_TARGET_SECONDS = 15;

interface Leader {
  readonly partition: number;
  readonly place: number;
  readonly node: NatsNode;
}

export async function someLeader({ rig, dice }: Scene): Promise<Leader> {
  const partition = dice.pick(rig.log.allPartitions);
  const place = await leaderOf(rig.log, rig.deployment.nats, partition);
  const node = rig.deployment.nats.nodes[place];
  if (!node) throw new Error(`Partition ${partition} has no leader`);
  return { partition, place, node };
}

function replaced(rig: Rig, { partition, place, node }: Leader): Promise<void> {
  return until(`a leader in place of ${node.name}`, async () =>
    [place, -1].includes(await leaderOf(rig.log, rig.deployment.nats, partition))
      ? [`partition ${partition}`]
      : [],
  );
}

export const killLeader: Fault = {
  kind: "SIGKILL of a NATS leader",
  targetSeconds: NODE_TARGET_SECONDS,
  async aim(scene) {
    const leader = await someLeader(scene);
    const { node } = leader;
    return {
      detail: node.name,
      async strike() {
        await node.halt("SIGKILL");
        return { confirm: () => replaced(scene.rig, leader), repair: () => node.resume() };
      },
    };
  },
};

/** The old leader keeps its clients, which go on sending it writes that it cannot commit. */
export const partitionLeader: Fault = {
  kind: "NATS leader cut off from its peers",
  targetSeconds: NODE_TARGET_SECONDS,
  async aim(scene) {
    const leader = await someLeader(scene);
    const cut = scene.dice.pick(["silent", "reset"] as const);
    return {
      detail: `${leader.node.name}, ${cut}`,
      async strike() {
        const heal = scene.rig.routes.isolate(leader.place, cut);
        return { confirm: () => replaced(scene.rig, leader), repair: async () => heal() };
      },
    };
  },
};
