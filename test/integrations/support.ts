import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  AgentOnboarded,
  type DataOf,
  type EventType,
  OutcomeRecorded,
  VerdictIssued,
} from "@unitares/contracts";
import { temporaryDirectory } from "@unitares/testing";
import { allEvents } from "../support/log.ts";
import type { TestServer } from "../support/server.ts";

/** What the log holds of each agent with this name, oldest agent first. */
export async function recordsOf(
  { log, operator }: Pick<TestServer, "log" | "operator">,
  name: string,
) {
  const onboarded = (await allEvents(log)).filter(({ type }) => type === AgentOnboarded.name);
  const named = onboarded.filter(
    ({ data }) => (data as DataOf<typeof AgentOnboarded>).name === name,
  );
  // A read waits for policy, whose verdicts may still be on their way.
  await Promise.all(
    named.map(({ key }) => operator.call("get_governance_metrics", { agent_id: key })),
  );
  const events = await allEvents(log);
  return named.map(({ key, data }) => {
    const all = <Data>({ name: type }: EventType<Data>) =>
      events
        .filter((event) => event.key === key && event.type === type)
        .map((event) => event.data as Data);
    const verdicts = all(VerdictIssued);
    return {
      id: key,
      profile: data as DataOf<typeof AgentOnboarded>,
      all,
      verdicts,
      outcomes: all(OutcomeRecorded),
      successes: verdicts.flatMap(({ results = [] }) => results).length,
    };
  });
}

/** The one agent with this name. */
export async function recordOf(server: Pick<TestServer, "log" | "operator">, name: string) {
  const [record, ...others] = await recordsOf(server, name);
  if (!record || others.length > 0) throw new Error(`Not exactly one agent is named ${name}`);
  return record;
}

export const examplePath = (path: string) => join(import.meta.dirname, "../../examples", path);

/** In a home of its own, and with none of the developer's settings. */
export async function runExample(
  path: string,
  env: NodeJS.ProcessEnv,
  ...args: string[]
): Promise<string> {
  const home = temporaryDirectory();
  const options = { cwd: home, env: { HOME: home, ...env } };
  return (await promisify(execFile)(process.execPath, [examplePath(path), ...args], options))
    .stdout;
}
