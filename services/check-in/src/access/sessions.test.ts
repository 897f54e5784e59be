import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentIdOf, parseAgentName } from "./agent-id.ts";
import { RateLimit } from "./rate-limit.ts";
import { Sessions } from "./sessions.ts";

const HOUR = 3_600_000;
const signedBy = (signingKeys: string[], log = "log") =>
  new Sessions({ signingKeys, anchorKey: "anchor", sessionMs: HOUR }, log);
const uuid = randomUUID();
const session = { agent: agentIdOf(uuid), uuid, epoch: 3 };
const sessions = signedBy(["old"]);
const [id, token] = [sessions.sessionId(session), sessions.continuityToken(session, 0)];

test("the public id is a version 8 UUID, and either one names the agent", () => {
  expect(session.agent).toMatch(/^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(parseAgentName(` ${uuid.toUpperCase()} `)).toEqual({ id: session.agent, secret: uuid });
  expect(parseAgentName(session.agent)).toEqual({ id: session.agent });
  expect(parseAgentName("builder")).toBeUndefined();
});

test("a session id is short, works on any replica, and expires", () => {
  expect(id).toHaveLength(46);
  expect(signedBy(["old"]).fromSessionId(id)).toMatchObject(session);
  expect(sessions.fromSessionId(id, Date.now() + HOUR + 1000)).toBeUndefined();
});

test("a continuity token names its agent to clients, and resumes after its expiry", () => {
  const claims = JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
  expect(claims).toMatchObject({ aid: uuid, exp: 3600 });
  expect(sessions.fromContinuityToken(token)).toEqual(session);
});

test("proofs survive a rotation, but not the removal of their key or a move to another log", () => {
  const opens = (other: Sessions) => [
    other.fromSessionId(id)?.uuid,
    other.fromContinuityToken(token)?.uuid,
  ];
  expect(opens(signedBy(["new", "old"]))).toEqual([uuid, uuid]);
  expect(opens(signedBy(["new"]))).toEqual([undefined, undefined]);
  expect(opens(signedBy(["old"], "another log"))).toEqual([undefined, undefined]);
  expect(signedBy(["new"]).derivedSecret("a")).toBe(sessions.derivedSecret("a"));
});

test("no edit of a proof opens it", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.string({ unit: "binary", maxLength: 3 }), (place, inserted) => {
      // The last character holds spare bits, so it has several spellings.
      const edit = (proof: string) => {
        const at = place % (proof.length - 1);
        fc.pre(inserted !== proof[at]);
        return proof.slice(0, at) + inserted + proof.slice(at + 1);
      };
      expect(sessions.fromSessionId(edit(id))).toBeUndefined();
      expect(sessions.fromContinuityToken(edit(token))).toBeUndefined();
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("the rate limit is per agent and per minute, across the forgetting of quiet agents", () => {
  const limit = new RateLimit(2);
  limit.secondsToWait("early", 0);
  const calls = [50_000, 55_000, 70_000, 110_000].map((at) => limit.secondsToWait("a", at));
  expect(calls).toEqual([undefined, undefined, 40, undefined]);
  expect(limit.secondsToWait("b", 110_000)).toBeUndefined();
});
