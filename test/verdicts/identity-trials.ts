import { auroc, SimulatedAgent } from "@unitares/cli/evaluate";
import type { CheckInArguments } from "@unitares/contracts";
import { estimateOf } from "@unitares/state-estimation";
import { type Random, seeded } from "./scenarios.ts";

const HANDOVER = 15;
export const LIFE_LENGTH = 30;

export type Life = readonly CheckInArguments[];

/** Each life is lived once whole, and once handed over half-way to the life that `other` picks. */
export function identityTrials(lives: readonly Life[], other: (at: number) => Life) {
  const read = (first: Life, second: Life, group: string) => {
    const agent = new SimulatedAgent();
    for (const args of [...first.slice(0, HANDOVER), ...second.slice(HANDOVER, LIFE_LENGTH)])
      agent.checkIn(args);
    const trajectory = estimateOf(
      agent.simulation.stateOf("state-estimation"),
      agent.id,
    )?.trajectory;
    return trajectory ? [{ score: trajectory.similarity, same: trajectory.sameAgent, group }] : [];
  };
  const positives = lives.flatMap((life, at) => read(life, life, String(at)));
  const negatives = lives.flatMap((life, at) => read(life, other(at), String(at)));
  const calledSame = (trials: typeof positives) =>
    trials.filter(({ same }) => same).length / trials.length;
  return {
    agents: positives.length,
    auroc: auroc([{ positives, negatives }]),
    recognised: calledSame(positives),
    mistaken: calledSame(negatives),
  };
}

/** Agents that differ in how much they write, how hard they call their work and how sure they are. */
export function syntheticTrials(agents: number) {
  const random = seeded(11);
  const lives = Array.from({ length: agents }, () => syntheticLife(random));
  return identityTrials(lives, (at) => lives[(at + 1) % agents] ?? []);
}

function syntheticLife(random: Random): Life {
  const [words, complexity, confidence] = [
    10 * 30 ** random(),
    0.2 + 0.6 * random(),
    0.55 + 0.35 * random(),
  ];
  const near = (habit: number) => habit + 0.2 * (random() - 0.5);
  return Array.from({ length: LIFE_LENGTH }, () => ({
    response_text: "word ".repeat(words * 2 ** (2 * random() - 1)),
    complexity: near(complexity),
    confidence: near(confidence),
    recent_tool_results: [{ tool: "pytest", is_bad: random() > confidence }],
  }));
}
