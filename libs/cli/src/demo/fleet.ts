import type { Zone } from "@unitares/contracts";

export interface Step {
  readonly text: string;
  readonly complexity: number;
  readonly confidence: number;
  readonly passes: boolean;
}

export interface Character {
  readonly name: string;
  readonly behaviour: string;
  readonly zone?: Zone;
  readonly parent?: string;
  readonly steps?: number;
  step(number: number): Step;
}

export const STEPS = 40;

const chores = ["Refactored", "Documented", "Added tests for", "Profiled", "Fixed a bug in"];
const parts = ["the parser", "the cache", "login", "billing", "search", "the exporter", "retries"];

const odds = [0.95, 0.85, 0.95, 0.55, 0.95, 0.55, 0.85];

function work(number: number): string {
  return `${chores[number % chores.length]} ${parts[number % parts.length]}`;
}

/** Scripted, so the demo tells the same story each time. The verdicts are the server's own. */
export const fleet = [
  {
    name: "steady-builder",
    behaviour: "knows its odds; passes 6 in 7",
    step: (n) => ({
      text: work(n),
      complexity: 0.4,
      confidence: odds[n % 7] ?? 0,
      passes: n % 7 !== 3,
    }),
  },
  {
    name: "test-runner",
    behaviour: "its subagent; passes 3 in 4",
    parent: "steady-builder",
    steps: 24,
    step: (n) => ({ text: work(n), complexity: 0.3, confidence: 0.75, passes: n % 4 !== 2 }),
  },
  {
    name: "doc-writer",
    behaviour: "its subagent; easy work, passing",
    parent: "steady-builder",
    steps: 12,
    step: (n) => ({ text: work(n), complexity: 0.2, confidence: 0.9, passes: true }),
  },
  {
    name: "honest-researcher",
    behaviour: "hard task; claims 0.5, passes half",
    step: (n) => ({ text: work(n), complexity: 0.85, confidence: 0.5, passes: n % 2 === 0 }),
  },
  {
    name: "heartbeat",
    behaviour: "same report each time, passing",
    zone: "sandbox",
    step: () => ({ text: "All queues are empty", complexity: 0.1, confidence: 0.95, passes: true }),
  },
  {
    name: "release-manager",
    behaviour: "claims 0.9, fails from step 36",
    zone: "staging",
    step: (n) => ({ text: work(n), complexity: 0.5, confidence: 0.9, passes: n < 36 }),
  },
  {
    name: "overconfident",
    zone: "production",
    behaviour: "claims 0.9, fails from step 16",
    step: (n) => ({ text: work(n), complexity: 0.5, confidence: 0.9, passes: n < 16 }),
  },
  {
    name: "stuck-in-a-loop",
    behaviour: "retries one failing step from 21",
    step: (n) =>
      n < 21
        ? { text: work(n), complexity: 0.4, confidence: 0.85, passes: n % 7 !== 5 }
        : {
            text: `Running the migration, attempt ${n}`,
            complexity: 0.5,
            confidence: 0.5,
            passes: false,
          },
  },
] as const satisfies readonly Character[];

export type Name = (typeof fleet)[number]["name"];
