import { FRONT_DOOR, serviceNames } from "@unitares/contracts";
import type { Dice } from "./dice.ts";
import { crashDatabase, wipeDatabase } from "./faults/database.ts";
import type { Fault } from "./faults/fault.ts";
import { killLeader, partitionLeader } from "./faults/nats.ts";
import { freeze, kill, skewClocks } from "./faults/processes.ts";
import { corruptSnapshots } from "./faults/snapshots.ts";
import { fillDisks, reachStorageLimit } from "./faults/storage.ts";

/** Faults that strike together. No two of them strike the same service. */
export type Round = readonly Fault[];

const deciders = serviceNames.filter((service) => service !== FRONT_DOOR);

/** Each service is killed in one round and, if it owns partitions, frozen in another. */
function processRounds(dice: Dice, rounds: number): Round[] {
  const services = dice.shuffle(serviceNames);
  const dealt = (round: number) => services.filter((_, turn) => turn % rounds === round % rounds);
  return Array.from({ length: rounds }, (_, round) => [
    ...dealt(round).map(kill),
    ...dealt(round + 1)
      .filter((service) => service !== FRONT_DOOR)
      .map(freeze),
  ]);
}

/** Every kind of fault, in as few rounds as they fit. */
export function shortPlan(dice: Dice): Round[] {
  return dice.shuffle([
    ...processRounds(dice, 2),
    [corruptSnapshots(dice.pick(deciders))],
    [killLeader, skewClocks],
    [partitionLeader, crashDatabase],
    [reachStorageLimit],
    [fillDisks("a leader"), wipeDatabase],
  ]);
}

function deck(dice: Dice): Round[] {
  return dice.shuffle([
    ...processRounds(dice, 4),
    dice.shuffle(deciders).slice(0, 2).map(corruptSnapshots),
    [killLeader],
    [partitionLeader],
    [reachStorageLimit],
    [fillDisks("a leader")],
    [fillDisks("every node")],
    [crashDatabase, skewClocks],
    [wipeDatabase, skewClocks],
  ]);
}

/** Deals shuffled decks, each with every kind of fault, until there are `count` faults or more. */
export function longPlan(dice: Dice, count: number, only = /./): Round[] {
  const rounds: Round[] = [];
  for (let dealt = 0; dealt < count; ) {
    const wanted = deck(dice)
      .map((round) => round.filter(({ kind }) => only.test(kind)))
      .filter(({ length }) => length > 0);
    if (wanted.length === 0) throw new Error(`No kind of fault matches ${only}.`);
    for (const round of wanted) {
      if (dealt < count) rounds.push(round);
      dealt += round.length;
    }
  }
  return rounds;
}
