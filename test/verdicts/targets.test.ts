import { SimulatedAgent } from "@unitares/cli/evaluate";
import { AgentArchived } from "@unitares/contracts";
import { describe, expect, test } from "vitest";
import { useServer } from "../support/server.ts";
import {
  type Course,
  type Play,
  play,
  reportings,
  type Scenario,
  scenarios,
  summarise,
} from "./scenarios.ts";
import { served, simulated } from "./subjects.ts";

const kinds: [string, Scenario][] = Object.entries(scenarios);

function draws(scenario: Scenario, perReporting: number): Play[][] {
  return reportings.map((reporting, at) =>
    Array.from({ length: perReporting }, (_, draw) => ({
      scenario,
      reporting,
      wording: (at + draw) % 2 === 0 ? "varied" : "numbered",
      seed: 1000 * at + draw,
    })),
  );
}

function expectTarget({ within }: Scenario, courses: Course[], label: string): void {
  const { paused, guided, guidedFirst, medianDelay } = summarise(courses);
  if (within === undefined) {
    expect(paused, label).toBe(0);
    expect(guided, label).toBeLessThan(0.1);
  } else {
    expect(medianDelay, label).toBeLessThanOrEqual(within);
    expect(guidedFirst, label).toBe(1);
  }
}

describe("on the deciders", () => {
  test.for(kinds)("%s, however it reports", async ([, scenario]) => {
    for (const plays of draws(scenario, 7)) {
      const courses = await Promise.all(plays.map((each) => play(simulated(), each)));
      expectTarget(scenario, courses, plays[0]?.reporting ?? "");
    }
  });

  test.for(kinds)(
    "%s gets the same verdicts at one check-in a day, archived in between",
    async ([, scenario]) => {
      const plan: Play = { scenario, reporting: "prediction id", wording: "varied", seed: 3 };
      const agent = new SimulatedAgent();
      const daily = simulated(agent, 24 * 60 * 60 * 1000);
      const archivedDaily = {
        ...daily,
        report: (args: Parameters<typeof daily.report>[0]) => {
          agent.simulation.submit(AgentArchived, agent.id, { reason: "idle" });
          return daily.report(args);
        },
      };
      expect(await play(archivedDaily, plan)).toEqual(await play(simulated(), plan));
    },
  );
});

describe("through the API", () => {
  const server = useServer();

  test("every kind of agent at once on one server meets its target, as if it were alone", async () => {
    await Promise.all(
      kinds.map(async ([name, scenario]) => {
        const plays = draws(scenario, 1).flat();
        const courses = await Promise.all(
          plays.map(async (each) => play(served(await server.rest.onboard()), each)),
        );
        expectTarget(scenario, courses, name);
        expect(courses, name).toEqual(
          await Promise.all(plays.map((each) => play(simulated(), each))),
        );
      }),
    );
  }, 180_000);
});
