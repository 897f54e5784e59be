import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openBundle, verifyBundle } from "@unitares/audit-bundle";
import { replayBundle, rulebook } from "@unitares/cli/replay";
import { FRONT_DOOR, serviceNames, VERSION } from "@unitares/contracts";
import { Commit } from "@unitares/event-log";
import { confirm, reportOf } from "@unitares/replay";
import { beforeAll, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { allCommits } from "../support/log.ts";
import { useServer } from "../support/server.ts";
import { type Cast, playScenario, SCENARIO_ENV } from "./scenario.ts";
import { bundleOf, cliJson, type Event, eventsIn, exported, forge, withEvents } from "./support.ts";

const server = useServer({ env: SCENARIO_ENV });
let cast: Cast;
let whole: string;
let log: Commit[];

beforeAll(async () => {
  cast = await playScenario(server.url, server.operatorToken);
  whole = await exported(server.dataDir);
  log = await allCommits(server.log);
});

const replayed = async (commits: readonly Commit[]) => replayBundle(await bundleOf(commits));
const ofType = (type: string) => (event: Event) => event.type === type;
const withData = (data: object) => (event: Event) => [
  { ...event, data: { ...event.data, ...data } },
];
const isPausing = ({ type, data }: Event) => type === "VerdictIssued" && data.basin === "low";

/** The log with one more commit at the end of partition 0. */
function appended(writer: string, event: object): Commit[] {
  const { sequence, timestamp } = log.findLast(({ partition }) => partition === 0) as Commit;
  const text = `{"format":1,"events":[\n${JSON.stringify(event)}\n]}`;
  return [...log, new Commit({ partition: 0, sequence: sequence + 1, timestamp, writer, text })];
}

test("an export confirms every decision of every service", async () => {
  const report = await cliJson(["audit", "replay", whole]);
  const decisions = log.flatMap(eventsIn).filter(({ cause, copy }) => cause || copy);
  expect(report.code).toBe(0);
  expect(report).toMatchObject({ outcome: "confirmed", confirmed: decisions.length, findings: [] });
  const deciding = log.filter((commit) => eventsIn(commit).some(({ cause }) => cause));
  expect(new Set(deciding.map(({ writer }) => writer))).toEqual(
    new Set(serviceNames.filter((name) => name !== FRONT_DOOR)),
  );
});

test("threads that share the partitions and the services give the same report", async () => {
  expect(await replayBundle(whole, { threads: 3 })).toEqual(await replayBundle(whole));
});

test.each([
  [1e-15, "confirmed"],
  [1e-9, "contradicted"],
])("an estimate that is off by %d is %s", async (error, outcome) => {
  const nudge = (event: Event) => withData({ grounded: event.data.grounded + error })(event);
  const { commits } = forge(log, ofType("StateEstimated"), nudge);
  expect(await replayed(commits)).toMatchObject({ outcome });
});

test("a forged verdict passes verify, and replay names it and the field", async () => {
  const { commits, id } = forge(log, isPausing, withData({ subAction: "approve" }));
  const bundle = await bundleOf(commits);
  expect(await verifyBundle(await openBundle(bundle))).toMatchObject({ ok: true });
  const { code, stdout } = await runCli(["audit", "replay", bundle]);
  expect(code).toBe(1);
  expect(stdout).toContain(`${id}  different VerdictIssued. data.subAction is "approve", where`);
  expect(stdout).toContain("in 1 place.");
});

test.each([
  ["StateEstimated", { grounded: 0.123 }],
  ["OutcomeRecorded", { grade: "externally_verified" }],
  ["ActionDecided", { decision: "block" }],
  ["AgentOnboarded", { tags: ["persistent"] }],
  ["AgentResumed", { probation: 0 }],
])("a changed %s is the first finding", async (type, change) => {
  const { commits } = forge(log, ofType(type), withData(change));
  const { outcome, findings } = await replayed(commits);
  expect(outcome).toBe("contradicted");
  expect(findings[0]?.message).toContain(`data.${Object.keys(change)[0]}`);
});

test("a pause that was left out is found", async () => {
  const { commits } = forge(log, ofType("AgentPaused"), () => []);
  expect((await replayed(commits)).findings[0]).toMatchObject({
    kind: "different",
    message: expect.stringMatching(
      /^The log has VerdictIssued, where the rules give .*AgentPaused/,
    ),
  });
});

test("a verdict that was dropped is missing at its cause", async () => {
  const tick = { type: "Ticked", v: 1, key: "none", data: { timer: "none" } };
  const { commits, event, id } = forge(log, ofType("VerdictIssued"), () => [tick]);
  expect((await replayed(commits)).findings[0]).toMatchObject({
    kind: "missing",
    service: "policy",
    id: `e-${id.split("-")[1]}-${event.cause?.join("-")}`,
  });
});

test.each([
  ["with no cause", "policy", {}],
  ["with a cause that called for none", "policy", { cause: [1, 0] }],
  ["with a cause that lies ahead", "policy", { cause: [999_999, 0] }],
  ["dressed as a fleet copy", "policy", { copy: 1 }],
  ["from another writer", FRONT_DOOR, {}],
])("a resumption %s is extra", async (_, writer, header) => {
  const data = { by: "operator", reason: "", probation: 0 };
  const event = { type: "AgentResumed", v: 1, key: cast.troubled.id, ...header, data };
  const { findings } = await replayed(appended(writer, event));
  expect(findings).toMatchObject([{ kind: "extra", type: "AgentResumed" }]);
});

test("a partition's copy of the policy must match the original", async () => {
  const isCopy = ({ copy }: Event) => copy !== undefined;
  const { commits, id } = forge(log, isCopy, withData({ operator: "somebody" }));
  expect((await replayed(commits)).findings).toMatchObject([{ id, type: "PolicyApplied" }]);
});

test("another model's estimate is not recomputed, and its release is named", async () => {
  const older = (event: Event) => [
    { ...event, data: { release: "0.0.9", versions: { "state-estimation": "0" } } },
    event,
  ];
  const estimate = forge(log, ofType("StateEstimated"), withData({ model: 0 }));
  const isItsVerdict = (event: Event) =>
    event.type === "VerdictIssued" && event.key === estimate.event.key;
  const { commits } = forge(estimate.commits, isItsVerdict, withData({ model: 0 }));
  const honest = await replayed(log);
  expect((await replayed(commits)).notRecomputed).toMatchObject([{ releases: [] }]);

  const bundle = await bundleOf(forge(commits, ofType("ReleaseRecorded"), older).commits);
  expect(await cliJson(["audit", "replay", bundle])).toMatchObject({
    code: 2,
    outcome: "incomplete",
    confirmed: honest.confirmed - 1,
    notRecomputed: [
      { reason: "other_version", version: "0", count: 1, first: estimate.id, releases: ["0.0.9"] },
    ],
  });
});

test("decisions that name no version take it from the recorded release", async () => {
  const release = withData({ release: "0.0.9", versions: { leases: "0" } });
  const isRelease = ofType("ReleaseRecorded");
  const commits = log.map((commit) =>
    withEvents(
      commit,
      eventsIn(commit).flatMap((event) => (isRelease(event) ? release(event) : event)),
    ),
  );
  expect(await replayed(commits)).toMatchObject({
    outcome: "incomplete",
    notRecomputed: [{ service: "leases", count: 2, releases: ["0.0.9"] }],
  });
});

test("nothing after an event of a later release counts as passed", async () => {
  const { commits } = forge(log, ofType("AgentPaused"), (event) => [{ ...event, v: 99 }]);
  const report = await replayed(commits);
  expect(report).toMatchObject({ outcome: "incomplete", contradicted: 0 });
  expect(report.notRecomputed).toContainEqual(
    expect.objectContaining({ reason: "newer_format", service: "policy" }),
  );
  const skipped = report.notRecomputed.reduce((sum, { count }) => sum + count, 0);
  expect(report.confirmed + skipped).toBe(report.decisions);
});

test("a log that ends anywhere has no finding, only inputs that are undecided", async () => {
  const partition = server.log.partitionOf(cast.troubled.id);
  const commits = log.filter((commit) => commit.partition === partition);
  const share = { partition, services: serviceNames, selection: {} };
  let undecided = 0;
  for (let end = 1; end <= commits.length; end++) {
    const report = reportOf([await confirm([commits.slice(0, end)], share, rulebook)], VERSION);
    expect(report.findings).toEqual([]);
    undecided += report.undecided;
  }
  expect(undecided).toBeGreaterThan(0);
});

test("answers that come later than a lane can wait are still compared", async () => {
  const impatiently = async (commits: readonly Commit[]) => {
    const shares = [0, 1].map((partition) => {
      const history = [commits.filter((commit) => commit.partition === partition)];
      return confirm(history, { partition, services: serviceNames, selection: {} }, rulebook, 0);
    });
    return reportOf(await Promise.all(shares), VERSION);
  };
  expect(await impatiently(log)).toEqual(await replayed(log));
  const { commits, id } = forge(log, isPausing, withData({ risk: 0.1 }));
  expect((await impatiently(commits)).findings).toMatchObject([{ id }]);
});

test("one agent's export confirms what it holds the past of, and no more", async () => {
  const agent = ["--agent", cast.troubled.id];
  const [alone, withFleet] = await Promise.all([
    exported(server.dataDir, ...agent),
    exported(server.dataDir, ...agent, "--with-fleet"),
  ]);
  const own = log.flatMap(eventsIn).filter(({ key }) => key === cast.troubled.id);
  const estimates = own.filter(ofType("StateEstimated")).length;
  const first = await replayBundle(alone);
  expect(first).toMatchObject({ outcome: "incomplete", contradicted: 0 });
  expect(first.confirmedByType.StateEstimated).toBe(estimates);
  expect(first.confirmedByType.VerdictIssued).toBeUndefined();
  expect(await replayBundle(withFleet)).toMatchObject({
    contradicted: 0,
    confirmedByType: { VerdictIssued: estimates, AgentPaused: 1 },
  });

  const file = join(withFleet, `events-${server.log.partitionOf(cast.troubled.id)}.jsonl`);
  writeFileSync(file, readFileSync(file, "utf8").replace('"checkIn":3,', '"checkIn":4,'));
  expect((await replayBundle(withFleet)).findings[0]?.message).toContain("data.checkIn is 4");
});

test("a span of time confirms only agents that onboarded in it", async () => {
  const isOnboarding = (event: Event) => event.type === "OnboardingRequested";
  const onboardings = log.filter((commit) => eventsIn(commit).some(isOnboarding));
  const [, second] = onboardings.map(({ timestamp }) => timestamp).sort((a, b) => a - b);
  const since = new Date(second ?? 0).toISOString();
  const report = await replayBundle(await exported(server.dataDir, "--since", since));
  const estimates = log.flatMap(eventsIn).filter(ofType("StateEstimated"));
  expect(report).toMatchObject({
    outcome: "incomplete",
    confirmedByType: {
      StateEstimated: estimates.filter(({ key }) => key !== cast.steady.id).length,
    },
  });
});

test("a bundle with a gap or a cut tail is refused, and not called forged", async () => {
  const bundle = await bundleOf(log);
  const file = (await openBundle(bundle)).pathOf(server.log.partitionOf(cast.steady.id));
  const lines = readFileSync(file, "utf8").split("\n");
  writeFileSync(file, lines.filter((line) => !/"id":"e-\d-9-/.test(line)).join("\n"));
  await expect(replayBundle(bundle)).rejects.toThrow(/has commit \d-10 after/);
  writeFileSync(file, lines.slice(0, 20).join("\n"));
  await expect(replayBundle(bundle)).rejects.toThrow(/ends after 20 of its \d+ events/);
});

test("the rulebook knows every fact that a service records", () => {
  const root = join(import.meta.dirname, "../../services");
  const recorded = globSync("*/src/**/*.ts", { cwd: root })
    .filter((path) => !path.endsWith(".test.ts"))
    .flatMap((path) => [...readFileSync(join(root, path), "utf8").matchAll(RECORDING)])
    .map(([, type]) => type);
  expect(new Set([...recorded, "Ticked"])).toEqual(rulebook.facts);
});

const RECORDING = /\.record\(\s*([A-Z]\w+)/g;
