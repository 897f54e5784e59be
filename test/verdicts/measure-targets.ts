// Prints the table in docs/verdicts.md: node test/verdicts/measure-targets.ts [--agents N] [--url URL]
import { parseArgs } from "node:util";
import { Rest } from "../support/rest.ts";
import { type Course, play, reportings, scenarios, summarise } from "./scenarios.ts";
import { served, simulated } from "./subjects.ts";

const { values } = parseArgs({
  options: {
    agents: { type: "string", default: "1200" },
    seed: { type: "string", default: "0" },
    url: { type: "string" },
  },
});
const agents = Number(values.agents);
const server = values.url === undefined ? undefined : new Rest(values.url);
const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

// The kinds of agent run side by side, so on a server each has failing neighbours.
const rows = await Promise.all(
  Object.entries(scenarios).map(async ([name, scenario], kind) => {
    const courses: Course[] = [];
    for (let agent = 0; agent < agents; agent++) {
      const subject = server ? served(await server.onboard()) : simulated();
      const reporting = reportings[agent % reportings.length] ?? "neither";
      const wording = Math.floor(agent / reportings.length) % 2 === 0 ? "varied" : "numbered";
      const seed = Number(values.seed) + kind * agents + agent;
      courses.push(await play(subject, { scenario, reporting, wording, seed }));
    }
    const isBare = (agent: number) => reportings[agent % reportings.length] === "bare";
    const observed = summarise(courses.filter((_, agent) => !isBare(agent)));
    const bare = summarise(courses.filter((_, agent) => isBare(agent)));
    return {
      agent: name,
      paused: percent(observed.paused),
      "check-ins guided": percent(observed.guided),
      "median check-ins to pause": observed.medianDelay,
      "with bare reports": "within" in scenario ? bare.medianDelay : percent(bare.paused),
    };
  }),
);
console.table(rows);
