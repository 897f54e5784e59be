import {
  ActionDecided,
  AgentPaused,
  AgentResumed,
  BudgetReserved,
  CheckInReceived,
  type EventType,
  LeaseEnded,
  LeaseGranted,
  VerdictIssued,
} from "@unitares/contracts";
import { describe, expect, test } from "vitest";
import { failures } from "../report.ts";
import { checkVerdictsWithoutDatabase } from "./availability.ts";
import { checkBudgets } from "./budgets.ts";
import { checkCopies } from "./copies.ts";
import type { Entry } from "./entries.ts";
import { History, type Hold } from "./history.ts";
import { checkLeases } from "./leases.ts";
import { checkPauses } from "./pauses.ts";
import { checkProjections } from "./projections.ts";
import { checkDecisions, checkWrites } from "./writes.ts";

type Draft = Omit<Entry, "position">;

function event<Data>(type: EventType<Data>, data: Partial<Data> = {}, more: Partial<Draft> = {}) {
  return { type: type.name, v: 1, key: "ada", writer: type.writer, data, ...more };
}

/** Each event is a commit of its own. */
const logOf = (...drafts: Draft[]): Entry[] =>
  drafts.map((draft, at) => ({ ...draft, position: { partition: 0, sequence: at + 1, index: 0 } }));

const told = (fields: Partial<History>) => Object.assign(new History(), fields);
const nothingTold = new History();

describe("writes", () => {
  const approval = (checkIn: number) => ({ checkIn, subAction: "approve" as const });
  const verdict = (checkIn: number) => event(VerdictIssued, approval(checkIn), { answers: "r" });
  const toldOf = (...checkIns: number[]) => {
    const history = new History();
    for (const checkIn of checkIns) history.wrote(VerdictIssued, "ada", approval(checkIn));
    return history;
  };
  const paused = event(VerdictIssued, { checkIn: 1, subAction: "reject" }, { answers: "r" });

  test.each([
    ["as told", toldOf(1, 2), [verdict(1), verdict(2)], []],
    ["missing", toldOf(1, 2), [verdict(1)], ["Lost"]],
    ["overwritten by the next", toldOf(1, 1), [verdict(1)], ["Lost"]],
    ["logged twice", toldOf(1), [verdict(1), verdict(1)], ["Doubled"]],
    ["counted again on a retry", toldOf(2), [verdict(1), verdict(2)], ["Doubled"]],
    ["other than told", toldOf(1), [paused], ["Lost", "Doubled"]],
  ])("a verdict that is %s", (_, history, log, expected) => {
    const { violations } = checkWrites(history, logOf(...log));
    expect(violations.map((text) => text.split(":")[0])).toEqual(expected);
  });

  test("a lease may be granted to a client that had given up, but only once", () => {
    const granted = event(LeaseGranted, { id: "l", fence: 1 }, { answers: "r" });
    expect(checkWrites(nothingTold, logOf(granted)).violations).toEqual([]);
    expect(checkWrites(nothingTold, logOf(granted, granted)).violations).toHaveLength(1);
  });
});

describe("decisions", () => {
  const request = event(CheckInReceived, {}, { request: "r" });
  const answer = event(VerdictIssued, {}, { cause: [1, 0], answers: "r" });

  test.each([
    ["answered once", [request, answer], []],
    ["decided twice", [request, answer, answer], ["policy decided e-0-1-0 in commits 2 and 3"]],
    ["stored twice", [request, request, answer], ["Request r was stored as e-0-1-0 and e-0-2-0"]],
    ["unanswered", [request], ["CheckInReceived e-0-1-0 was never answered"]],
  ])("a request that is %s", (_, log, expected) => {
    expect(checkDecisions(logOf(...log)).violations).toEqual(expected);
  });
});

describe("budgets", () => {
  const spends = (...runs: string[]) => runs.map((run) => ({ agent: "ada", run }));
  const reserved = event(BudgetReserved, { root: "ada", run: "a", used: 1 });

  test("each run may be spent to its limit", () => {
    const history = told({ spends: spends("a", "a", "b") });
    const finding = checkBudgets(history, logOf(reserved, reserved), 2);
    expect(finding).toMatchObject({ examined: 1, violations: [] });
  });

  test("one more is caught, whichever side saw it and whatever the log's own count", () => {
    const history = told({ spends: spends("a", "a", "a") });
    expect(checkBudgets(history, logOf(reserved, reserved, reserved), 2).violations).toEqual([
      "Run a of ada got 3 of 2, says its client",
      "Run a of ada got 3 of 2, says the log",
    ]);
  });
});

describe("leases", () => {
  const first: Hold = { surface: "s", holder: "ada", token: 1, from: 0, until: 100 };

  test.each([
    ["follows it", {}, []],
    ["is on another surface", { surface: "t", from: 50 }, []],
    ["overlaps it", { from: 99 }, ["bo got s 1 ms before ada let it go"]],
    ["repeats its token", { token: 1 }, ["Two leases on s had the token 1"]],
    ["has a lower token", { token: 0 }, ["ada got s 200 ms before bo let it go"]],
  ])("a second lease that %s", (_, change, expected) => {
    const second = { surface: "s", holder: "bo", token: 2, from: 100, until: 200, ...change };
    expect(checkLeases(told({ holds: [second, first] }), []).violations).toEqual(expected);
  });

  test("the log must end a lease before it grants the next", () => {
    const granted = (id: string) => event(LeaseGranted, { id, surface: "s", shownSurface: "s" });
    const orderly = logOf(granted("a"), event(LeaseEnded, { lease: "a" }), granted("b"));
    expect(checkLeases(nothingTold, orderly).violations).toEqual([]);
    expect(checkLeases(nothingTold, logOf(granted("a"), granted("b"))).violations).toEqual([
      "e-0-2-0 grants s while lease a stands",
    ]);
  });
});

describe("pauses", () => {
  const pauses = [{ agent: "ada", from: 100, until: 200 }];

  test.each([
    ["within a pause", { sentAt: 110, answeredAt: 120 }, 1],
    ["sent before it was confirmed", { sentAt: 90, answeredAt: 120 }, 0],
    ["answered after the resumption was sent", { sentAt: 110, answeredAt: 210 }, 0],
    ["of another agent", { agent: "bo", sentAt: 110, answeredAt: 120 }, 0],
  ])("a successful call %s", (_, call, expected) => {
    const passages = [{ agent: "ada", what: VerdictIssued.name, ...call }];
    expect(checkPauses(told({ pauses, passages }), []).violations).toHaveLength(expected);
  });

  test.each([
    ["a verdict", event(VerdictIssued), 1],
    ["an allowed action", event(ActionDecided, { decision: "allow_with_notice" }), 1],
    ["a blocked action", event(ActionDecided, { decision: "block" }), 0],
  ])("%s in the log, before, in and after a pause", (_, each, expected) => {
    const log = logOf(each, event(AgentPaused), each, event(AgentResumed), each);
    expect(checkPauses(nothingTold, log).violations).toHaveLength(expected);
  });
});

test("an outage of the database counts only verdicts that began and ended in it", () => {
  const passage = (sentAt: number, what: string) => ({
    agent: "ada",
    what,
    sentAt,
    answeredAt: sentAt + 10,
  });
  const verdicts = [20, 195, 295].map((sentAt) => passage(sentAt, VerdictIssued.name));
  const history = told({ passages: [...verdicts, passage(250, LeaseGranted.name)] });
  const outages = [0, 200].map((from) => ({ from, until: from + 100 }));
  expect(checkVerdictsWithoutDatabase(history, outages)).toMatchObject({
    examined: 1,
    violations: ["None came in outage 2"],
  });
});

test.each([
  [["b", "a"], []],
  [["a"], ["At commits 7 only the live agents has b"]],
  [["a", "b", "b"], ["At commits 7 only the rebuilt agents has b"]],
])("live rows a and b, rebuilt as %j", (rows, expected) => {
  const live = { name: "agents", sequences: [7], rows: ["a", "b"] };
  expect(checkProjections([{ live, rebuilt: { ...live, rows } }]).violations).toEqual(expected);
});

test("an invariant with nothing to check fails the run", () => {
  expect(failures([checkLeases(nothingTold, [])])).toEqual([
    "No two lease holders: There were no leases to check",
  ]);
});

test("a node that could not reopen a stream is a violation", () => {
  const opening = "[INF]   Starting restore for stream 'UNITARES > UNITARES_2'";
  const damaged = '[WRN]   Error recreating stream "UNITARES_2": s2: corrupt input (10077)';
  const sound = { name: "nats-0", logged: [opening] };
  expect(failures([checkCopies([sound])])).toEqual([]);
  expect(failures([checkCopies([sound, { name: "nats-1", logged: [opening, damaged] }])])).toEqual([
    expect.stringContaining("nats-1"),
  ]);
});
