import { setTimeout as sleep } from "node:timers/promises";
import type { Fault, Scene } from "./faults/fault.ts";
import type { Round } from "./plan.ts";

/** About the time that a request takes, so that a fault can fall at any step of one. */
const STAGGER_MS = 40;

export interface Played {
  readonly faults: readonly (Fault & { readonly detail: string })[];
  /** From the moment that the last fault had struck until the repairs began. */
  readonly struckAt: number;
  readonly repairedAt: number;
  /** Until the slowest client had an answer, with nothing repaired unless the fault stops writes. */
  readonly resumeMs: number;
}

export async function play(round: Round, scene: Scene): Promise<Played> {
  const { rig, load, dice } = scene;
  const aimed = await Promise.all(
    round.map(async (fault) => ({
      ...fault,
      ...(await fault.aim({ ...scene, dice: dice.fork() })),
    })),
  );
  load.prod();
  await sleep(dice.below(STAGGER_MS));
  const beganAt = Date.now();
  const struck = await Promise.all(aimed.map((fault) => fault.strike()));
  const struckAt = Date.now();
  const confirm = () => Promise.all(struck.map(async (fault) => fault.confirm?.()));
  const repair = () => Promise.all(struck.map((fault) => fault.repair()));
  const resumed = () => load.served("owners");

  const stopsWrites = round.some((fault) => fault.stopsWrites);
  const [resumedAt] = await Promise.all([stopsWrites ? undefined : resumed(), confirm()]);
  const repairedAt = Date.now();
  await repair();
  const resumeMs = resumedAt ? resumedAt - beganAt : (await resumed()) - repairedAt;

  await rig.settled();
  await load.served("owners", "replicas");
  return { faults: aimed, struckAt, repairedAt, resumeMs };
}
