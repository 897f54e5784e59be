import { copyProjections } from "../rig/projection-copies.ts";
import type { Fault, Scene } from "./fault.ts";

const listsFail = ({ load }: Scene) => load.turnedAway(/database is not reachable/);

export const crashDatabase: Fault = {
  kind: "PostgreSQL down",
  stopsDatabase: true,
  aim: async (scene) => ({
    detail: "an immediate shutdown",
    async strike() {
      const { postgres } = scene.rig;
      await postgres.halt("crash");
      return { confirm: () => listsFail(scene), repair: () => postgres.resume() };
    },
  }),
};

/** It comes back with nothing, not even roles. `migrate` makes those, and the services do the rest. */
export const wipeDatabase: Fault = {
  kind: "PostgreSQL wiped",
  stopsDatabase: true,
  async aim(scene) {
    const { postgres, deployment } = scene.rig;
    // The wipe would also erase whatever harm earlier faults had done to the rows.
    scene.copies.push(...(await copyProjections(scene.rig)));
    return {
      detail: "with its roles",
      async strike() {
        await postgres.halt("crash");
        return {
          confirm: () => listsFail(scene),
          repair: () => postgres.wipe().then(() => deployment.migrate()),
        };
      },
    };
  },
};
