import {
  AgentOnboarded,
  ArgumentSubmitted,
  AssignmentLapsed,
  DisagreementNoted,
  ModelReviewed,
  OperatorPauseRequested,
  OperatorResumeRequested,
  type Reading,
  RecoveryRequested,
  ResolutionApplied,
  type ReviewerFacts,
  ReviewerSought,
  ReviewFailed,
  ReviewOpened,
  ReviewRequested,
  ReviewRouted,
  type ReviewStatement,
  RulingSubmitted,
  StateEstimated,
  type Verdict,
} from "@unitares/contracts";
import { dialecticReviewService } from "@unitares/dialectic-review";
import { Simulation } from "@unitares/event-log";
import { policyService } from "@unitares/policy";
import { expect, test } from "vitest";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const AGENT = "author";
const THESIS = { rootCause: "Too large", conditions: ["Reduce complexity to 0.4"] };
const OPERATOR = { by: { operator: "operator" } };
const evidence = {
  signal: "overconfidence",
  lane: "all",
  level: 0.6,
  trials: 5,
  passed: 1,
} as const;
const PEER: ReviewerFacts = {
  id: "peer",
  onboardedAt: 0,
  checkIns: 10,
  healthy: true,
  sameLineage: false,
  zone: "development",
  requesterZone: "development",
};

/** Policy and the review service together, with estimates given rather than worked out. */
class Court extends Simulation {
  review = "";

  constructor() {
    super([policyService.decider, dialecticReviewService.decider]);
    const profile = { zone: "development", registration: "no_roster_configured" } as const;
    this.submit(AgentOnboarded, AGENT, { ...profile, tags: [], root: AGENT });
    for (let step = 0; step < 5; step++) this.checkIn();
  }

  checkIn(given: Partial<Reading> = {}) {
    const state = { E: 0.7, I: 0.8, S: 0.1, V: 0, coherence: 0.5, risk: 0.1 };
    const labels = {
      verdict: "safe",
      basin: "high",
      derivedComplexity: 0.2,
      prediction: 1,
    } as const;
    const zeros: [number, number, number, number] = [0, 0, 0, 0];
    const carry = { smoothed: zeros, ode: zeros, priorRisk: 0, tokens: 0 };
    const reading = { ...state, ...labels, ...given };
    const estimate = { model: 1, reading, imbalance: 0, grounded: 0.8, carry };
    return this.submit(StateEstimated, AGENT, estimate)?.data as Partial<Verdict> & {
      code?: string;
    };
  }

  get isPaused(): boolean {
    return this.checkIn().code === "AGENT_PAUSED";
  }

  pause(): this {
    this.checkIn({ risk: 0.9, verdict: "high-risk", basin: "low" });
    return this;
  }

  request(thesis: ReviewStatement | null = THESIS): this {
    const request = { issue: "Paused", thesis: thesis ?? undefined };
    this.submit(ReviewRequested, AGENT, request, { by: { agent: AGENT } });
    this.review = this.emitted(ReviewOpened)[0]?.review ?? this.review;
    return this;
  }

  /** The answer's data. Without `reviewer`, the requester speaks. */
  say(
    step: "thesis" | "antithesis" | "synthesis",
    statement: ReviewStatement,
    reviewer?: ReviewerFacts,
  ) {
    const argument = { review: this.review, step, statement, reviewer };
    return this.submit(ArgumentSubmitted, AGENT, argument, { by: { agent: reviewer?.id ?? AGENT } })
      ?.data;
  }

  object(peer = PEER) {
    return this.say("antithesis", { reasoning: "Hm" }, peer);
  }

  approve(conditions?: string[]) {
    this.object();
    return this.say("synthesis", { agrees: true, conditions }, PEER);
  }

  rule(statement: ReviewStatement) {
    return this.submit(RulingSubmitted, AGENT, { review: this.review, statement }, OPERATOR)?.data;
  }
}

const refusedFor = (words: string) => ({ message: expect.stringContaining(words) });

test.each([
  ["thesis", 2 * HOUR, (court: Court) => court.request(null)],
  ["antithesis", 2 * HOUR, (court: Court) => court.request()],
  ["synthesis", HOUR, (court: Court) => court.request().object()],
])("a lapse in the %s phase is recorded and resumes nobody", (phase, ms, reach) => {
  const court = new Court().pause();
  reach(court);
  court.advance(ms - 1);
  expect(court.emitted(ReviewFailed)).toEqual([]);
  court.now += 1;
  expect(court.rule({ agrees: true, ...THESIS })).toMatchObject(refusedFor("timed out"));
  court.advance(0);
  expect(court.emitted(ReviewFailed)).toMatchObject([
    { cause: "timeout", detail: expect.stringContaining(phase) },
  ]);
  expect(court.isPaused).toBe(true);
});

test("talk cannot keep a review open past six hours", () => {
  const court = new Court().pause().request(null);
  court.advance(119 * MINUTE);
  court.say("thesis", THESIS);
  court.advance(119 * MINUTE);
  court.object();
  for (let round = 0; round < 2; round++) {
    court.advance(59 * MINUTE);
    court.say("synthesis", { agrees: false }, PEER);
  }
  court.advance(4 * MINUTE);
  expect(court.emitted(ReviewFailed)).toMatchObject([{ cause: "timeout" }]);
});

test("the requester can neither agree first nor override a rejection, and five rounds end it", () => {
  const court = new Court().pause().request();
  court.object();
  expect(court.say("synthesis", { agrees: true })).toMatchObject(refusedFor("before the reviewer"));
  for (let round = 1; round < 5; round++) {
    court.say("synthesis", { agrees: false }, PEER);
    expect(court.say("synthesis", { agrees: true })).toMatchObject({ role: "requester" });
    expect(court.say("synthesis", { agrees: true })).toMatchObject(refusedFor("in this round"));
  }
  expect(court.say("synthesis", { agrees: false }, PEER)).toMatchObject({ cause: "rounds" });
  expect(court.approve()).toMatchObject(refusedFor("has failed"));
  expect(court.isPaused).toBe(true);
});

test.each([
  [{ checkIns: 9 }, "9 of the 10"],
  [{ healthy: false }, "on probation"],
  [{ sameLineage: true }, "lineage"],
  [{ onboardedAt: Date.UTC(2030, 0, 1) + 1 }, "after the pause"],
  [{ requesterZone: "production" }, "not production"],
  [{ zone: "sandbox" }, "sandbox zone"],
] as const)("a reviewer with %o has no standing", (lack, words) => {
  const court = new Court().pause();
  court.advance(MINUTE);
  expect(court.request().object({ ...PEER, ...lack })).toMatchObject(refusedFor(words));
});

test("only the first objector rules, and only while it still has standing", () => {
  const court = new Court().pause().request();
  court.object();
  const agree = (peer: ReviewerFacts) => court.say("synthesis", { agrees: true }, peer);
  expect(agree({ ...PEER, id: "other" })).toMatchObject(refusedFor("already has a reviewer"));
  expect(agree({ ...PEER, healthy: false })).toMatchObject(refusedFor("no standing"));
  expect(agree(PEER)).toMatchObject({ resumed: true });
});

test("a review lifts no later pause, even one in the same millisecond", () => {
  const before = new Court().request().pause();
  expect(before.approve()).toMatchObject({ resumed: false, paused: true });

  const court = new Court().pause().request();
  court.submit(RecoveryRequested, AGENT, {
    route: "review",
    text: "I will take smaller steps now",
  });
  expect(court.pause().approve()).toMatchObject({ resumed: false, paused: true });
  expect(court.request().approve()).toMatchObject({ resumed: true });
});

test("not even an operator's ruling lifts an operator's pause", () => {
  const court = new Court();
  court.submit(OperatorPauseRequested, AGENT, { reason: "Audit" }, OPERATOR);
  expect(court.request().object()).toMatchObject(refusedFor("Only an operator"));
  expect(court.rule({ agrees: true })).toMatchObject({ resumed: false, paused: true });
});

test("an agent that has lost cannot look for a kinder reviewer", () => {
  const court = new Court().pause();
  for (let attempt = 0; attempt < 2; attempt++) {
    court.request().object();
    expect(court.say("synthesis", { agrees: false }, PEER)).toMatchObject({ role: "peer" });
    court.advance(HOUR);
  }
  expect(court.request().object()).toMatchObject(refusedFor("Only an operator"));

  const rejected = new Court().pause().request();
  expect(rejected.rule({ agrees: false })).toMatchObject({ cause: "rejected" });
  expect(rejected.request().object()).toMatchObject(refusedFor("Only an operator"));
  expect(rejected.rule({ agrees: true })).toMatchObject({ resumed: true });
});

test("two silent peers pass the review to the model, whose late reply counts for nothing", () => {
  const court = new Court().pause().request();
  const { review } = court;
  let revision = 2;
  const seek = (id: string) => {
    court.submit(ReviewerSought, AGENT, {
      review,
      revision,
      peer: { ...PEER, id },
      hasModel: true,
    });
    return court.emitted(ReviewRouted);
  };
  for (const peer of ["first", "second"]) {
    expect(seek(peer)).toMatchObject([{ to: "peer", peer }]);
    court.advance(10 * MINUTE);
    expect(court.emitted(AssignmentLapsed)).toMatchObject([{ peer }]);
    revision += 2;
  }
  expect(seek("third")).toMatchObject([{ to: "model" }]);
  court.object();
  const late = { review, revision: revision + 1, model: "m", statement: { agrees: true } };
  court.submit(ModelReviewed, AGENT, late);
  expect(court.emitted(ResolutionApplied)).toEqual([]);
  expect(court.isPaused).toBe(true);
});

test("a risk target guides above it and pauses above one and a half times it", () => {
  const court = new Court().request();
  court.approve(["Set risk to 0.2"]);
  const verdicts = [0.2, 0.21, 0.3, 0.31].map((risk) => court.checkIn({ risk }).subAction);
  expect(verdicts).toEqual(["approve", "guide", "guide", "risk_pause"]);
  court.submit(OperatorResumeRequested, AGENT, { reason: "Too strict" }, OPERATOR);
  expect(court.checkIn({ risk: 0.21 }).subAction).toBe("approve");
});

test("a complexity limit holds when complexity is left out, and lasts a day", () => {
  const court = new Court().request();
  court.approve();
  const verdictAt = (derivedComplexity: number) => court.checkIn({ derivedComplexity }).subAction;
  expect([0.5, 0.5, 0.4, 0.5].map(verdictAt)).toEqual(["guide", "guide", "approve", "guide"]);
  court.advance(24 * HOUR);
  expect(court.checkIn({ complexity: 0.5 })).toMatchObject({
    subAction: "approve",
    notices: [{ kind: "conditions_ended" }],
  });
});

test("a second review cannot loosen the first, but an operator's ruling can", () => {
  const court = new Court().request();
  court.approve(["Reduce complexity to 0.3", "Monitor for 8 hours"]);
  const looser = ["Reduce complexity to 0.9", "Monitor for 1 minute"];
  expect(court.request().approve(looser)).toMatchObject({
    limits: { complexity: 0.3, until: court.now + 8 * HOUR },
  });
  expect(court.request().rule({ agrees: true, conditions: looser })).toMatchObject({
    limits: { complexity: 0.9, until: court.now + HOUR },
  });
  expect(court.checkIn().notices).toContainEqual(expect.objectContaining({ kind: "monitored" }));
});

test("a disagreement opens one review in six hours, and the agent is told", () => {
  const court = new Court();
  const opens = () => {
    court.checkIn({ evidence });
    return court.emitted(ReviewOpened).length;
  };
  expect(opens()).toBe(1);
  expect(court.checkIn().notices).toMatchObject([{ kind: "review_opened" }]);
  court.advance(6 * HOUR - 1);
  expect(opens()).toBe(0);
  court.advance(1);
  expect(opens()).toBe(1);
});

test("a fleet in trouble opens thirty reviews an hour", () => {
  const court = new Court();
  const opens = (agent: number) => {
    court.submit(DisagreementNoted, `agent-${agent}`, { evidence });
    return court.emitted(ReviewOpened);
  };
  expect(Array.from({ length: 100 }, (_, agent) => opens(agent)).flat()).toHaveLength(30);
  court.advance(HOUR);
  expect(opens(100)).toHaveLength(1);
});
