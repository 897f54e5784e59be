import { calibrationService } from "@unitares/calibration";
import {
  AgentOnboarded,
  CheckInDerived,
  MAX_SPANS_PER_REQUEST,
  type ObservedSpan,
  OutcomeRecorded,
  SpansCounted,
  SpansReceived,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GENERATION } from "../../services/calibration/src/spans/seen.ts";
import { MalformedRequestError } from "../../services/check-in/src/input/json-body.ts";
import { jsonEncoding } from "../../services/check-in/src/routes/otlp/json.ts";
import { protobufEncoding } from "../../services/check-in/src/routes/otlp/protobuf.ts";
import { runsIn } from "../../services/check-in/src/routes/otlp/runs.ts";
import { encode, type SpanDraft, traceOf } from "./spans.ts";

const SEEDED = { seed: 4318, numRuns: 150 };
const SECRET = "PRIVATE";

const text = fc.string({ unit: "grapheme", maxLength: 30 }).map((some) => `${SECRET} ${some}`);
const value = fc.oneof(
  text,
  text.map((some) => some.repeat(400)),
  fc.integer(),
  fc.boolean(),
  fc.array(text, { maxLength: 3 }),
);
const draft: fc.Arbitrary<SpanDraft> = fc.record({
  name: text,
  isRoot: fc.boolean(),
  status: fc.record({ code: fc.constantFrom(0, 1, 2), message: text }),
  attributes: fc.record(
    {
      "gen_ai.operation.name": fc.constantFrom(
        "execute_tool",
        "execute_tool",
        "invoke_agent",
        "chat",
      ),
      "gen_ai.tool.name": value,
      "gen_ai.tool.call.arguments": value,
      "gen_ai.input.messages": value,
    },
    { requiredKeys: ["gen_ai.operation.name"] },
  ),
});
const anyExport = fc
  .array(fc.array(draft, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 3 })
  .map((traces) =>
    traces.flatMap((drafts, trace) => {
      const numbered = drafts.map((each, at) => ({
        ...each,
        spanId: `${trace + 1}${at}`.padStart(16, "0"),
      }));
      // Spans that end in the same millisecond keep the order of their export.
      return traceOf("fuzzed", numbered, `${trace + 1}`.padStart(32, "0")).map(
        (span): typeof span => ({ ...span, endTime: [span.endTime[0], trace * 1_000_000] }),
      );
    }),
  );

test("both encodings give the same runs in any order, with every agent and tool span and none of its text", async () => {
  await fc.assert(
    fc.property(anyExport, (spans) => {
      const { runs } = runsIn(protobufEncoding.decode(encode(spans)));
      expect(
        runsIn(jsonEncoding.decode(encode(spans.toReversed(), "application/json"))).runs,
      ).toEqual(runs);
      const relevant = spans.filter(
        ({ attributes }) => attributes["gen_ai.operation.name"] !== "chat",
      );
      const observed = runs.flatMap((run) => run.spans);
      expect(observed).toHaveLength(relevant.length);
      expect(observed.filter(({ span }) => span.failed)).toHaveLength(
        relevant.filter(({ status }) => status.code === 2).length,
      );
      expect(JSON.stringify(runs)).not.toContain(SECRET);
    }),
    SEEDED,
  );
});

test("a damaged export is read or refused as malformed, and never faults", async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 255 })), {
    minLength: 1,
    maxLength: 4,
  });
  let refused = 0;
  await fc.assert(
    fc.property(anyExport, damage, fc.boolean(), (spans, changes, isJson) => {
      const body = encode(spans, isJson ? "application/json" : "application/x-protobuf");
      for (const [at, byte] of changes) body[at % Math.min(body.length, 400)] = byte;
      try {
        runsIn((isJson ? jsonEncoding : protobufEncoding).decode(body));
      } catch (error) {
        expect(error).toBeInstanceOf(MalformedRequestError);
        refused++;
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
  expect(refused).toBeGreaterThan(50);
});

function simulatedAgent() {
  const simulation = new Simulation([calibrationService.decider]);
  simulation.submit(AgentOnboarded, "agent", {
    zone: "development",
    tags: [],
    registration: "not_on_roster",
    root: "agent",
  });
  const send = (spans: ObservedSpan[], trace = "trace") => {
    const answer = simulation.submit(SpansReceived, "agent", { traces: [{ trace, spans }] });
    expect(answer?.type).toBe(SpansCounted.name);
    const successes = simulation.emitted(CheckInDerived).flatMap(({ results = [] }) => results);
    return successes.length + simulation.emitted(OutcomeRecorded).length;
  };
  return { simulation, send };
}

const numbered = (at: number, failed = at % 5 === 0): ObservedSpan => ({
  id: `${at}`.padStart(11, "0"),
  tool: "AAAAA",
  step: "A".repeat(21),
  failed: failed || undefined,
});

test("however spans are grouped and repeated, each counts once", async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(fc.nat(120), { maxLength: 60 }), { maxLength: 8 }), (batches) => {
      const { send } = simulatedAgent();
      const counted = batches.reduce(
        (sum, batch) => sum + send(batch.map((at) => numbered(at))),
        0,
      );
      expect(counted).toBe(new Set(batches.flat()).size);
    }),
    SEEDED,
  );
});

test("the largest request fits in a decision when every span failed", () => {
  const spans = Array.from({ length: MAX_SPANS_PER_REQUEST }, (_, at) => numbered(at, true));
  expect(simulatedAgent().send(spans)).toBe(MAX_SPANS_PER_REQUEST);
});

test("a span is remembered for one generation more, and then forgotten", () => {
  const { simulation, send } = simulatedAgent();
  const nextGeneration = (trace: string) => {
    simulation.advance(GENERATION.ms + 1);
    send([numbered(1)], trace);
  };
  send([numbered(1)]);
  nextGeneration("second");
  expect(send([numbered(1)])).toBe(0);
  nextGeneration("third");
  expect(send([numbered(1)])).toBe(1);
});
