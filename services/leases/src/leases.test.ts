import {
  ForcedReleaseRequested,
  HandoffAcceptRequested,
  HandoffOfferRequested,
  type Lease,
  LeaseEnded,
  LeaseGranted,
  type LeaseProof,
  LeaseReleaseRequested,
  LeaseRenewalRequested,
  LeaseRenewed,
  LeaseRequested,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { OFFER_MS } from "./handoff.ts";
import { leasesService } from "./index.ts";
import { endings, leases, offers, REMEMBERED_ENDINGS, spentNonces, surfaces } from "./tables.ts";

const KEY = "surface";

class Plane extends Simulation {
  #ids = 0;

  constructor() {
    super([leasesService.decider]);
  }

  newId(): string {
    return `id-${this.#ids++}`;
  }

  acquire(holder: string, ttlSeconds = 30, proof?: LeaseProof, surface = "one") {
    const kind = { holderClass: "process_instance", holderKind: "remote_heartbeat" } as const;
    const claim = { id: this.newId(), surface, shownSurface: surface, holder, ttlSeconds, ...kind };
    return this.submit(LeaseRequested, KEY, { claim, proof });
  }

  granted(holder: string, ttlSeconds = 30): Lease {
    return this.acquire(holder, ttlSeconds)?.data as Lease;
  }
}

test("a lease blocks until its last millisecond, and is gone without any tick", () => {
  const plane = new Plane();
  const { id, fence } = plane.granted("a");
  plane.now += 29_999;
  expect(plane.acquire("b")).toMatchObject({ type: "LeaseContended", data: { waitMs: 1 } });
  plane.now += 1;
  expect(plane.submit(LeaseRenewalRequested, KEY, { lease: id })?.data).toMatchObject({
    error: "expired",
  });
  expect(plane.granted("b")).toMatchObject({ holder: "b", fence: fence + 1 });
  expect(
    plane.submit(LeaseReleaseRequested, KEY, { lease: id, reason: "normal" })?.data,
  ).toMatchObject({
    error: "expired",
  });
});

test("a renewal gives the original time again, counted from now", () => {
  const plane = new Plane();
  const { id, fence } = plane.granted("a");
  plane.advance(20_000);
  const renewed = plane.submit(LeaseRenewalRequested, KEY, { lease: id });
  expect(renewed?.data).toMatchObject({ fence, expiresAt: plane.now + 30_000 });
});

test("an offer ends with its time, with its lease, or with a newer offer", () => {
  const plane = new Plane();
  const { id: lease } = plane.granted("a", 3600);
  const offer = (handoff: string) =>
    plane.submit(HandoffOfferRequested, KEY, { lease, handoff, to: "b", ttlSeconds: 5 });
  const accept = (handoff: string) =>
    plane.submit(HandoffAcceptRequested, KEY, { handoff, successor: plane.newId() })?.data;
  offer("first");
  offer("second");
  expect(accept("first")).toMatchObject({ error: "not_found" });
  plane.advance(OFFER_MS);
  expect(accept("second")).toMatchObject({ error: "expired" });
  offer("third");
  plane.submit(ForcedReleaseRequested, KEY, { lease });
  expect(accept("third")).toMatchObject({ error: "not_found" });
});

test("an attestation is spent by a conflict, and stays useless once it is forgotten", () => {
  const plane = new Plane();
  const attested = (nonce: string) => ({
    agent: "b",
    once: { nonce, expiresAt: plane.now + 60_000 },
  });
  const proof = attested("first");
  plane.granted("a", 1);
  expect(plane.acquire("b", 30, proof)?.type).toBe("LeaseContended");
  plane.advance(1000);
  expect(plane.acquire("b", 30, proof)?.data).toMatchObject({ error: "permission_denied" });
  plane.advance(59_000);
  plane.acquire("b", 30, attested("second"), "another");
  expect([...plane.stateOf("leases").rows(spentNonces).keys()]).toEqual(["second"]);
  expect(plane.acquire("b", 30, proof)?.data).toMatchObject({ error: "permission_denied" });
});

test("leases that ran out leave bounded memory", () => {
  const plane = new Plane();
  for (let n = 0; n < REMEMBERED_ENDINGS + 10; n++) plane.acquire("a", 1, undefined, `file-${n}`);
  plane.submit(HandoffOfferRequested, KEY, { lease: "id-0", handoff: "h", to: "b", ttlSeconds: 5 });
  for (let tick = 0; tick < 5; tick++) plane.advance(2000);
  const state = plane.stateOf("leases");
  const sizes = [state.rows(leases), state.rows(surfaces), state.rows(offers), state.rows(endings)];
  expect(sizes.map(({ size }) => size)).toEqual([0, 0, 0, REMEMBERED_ENDINGS]);
});

const step = fc.record({
  action: fc.constantFrom(
    "acquire",
    "renew",
    "release",
    "force",
    "offer",
    "accept",
    "wait",
    "tick",
  ),
  holder: fc.constantFrom("a", "b", "c"),
  back: fc.nat(2),
  seconds: fc.integer({ min: 1, max: 4 }),
});

test("in any order of requests, a grant finds every earlier lease over", async () => {
  let grants = 0;
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 80 }), (steps) => {
    const plane = new Plane();
    const told: { id: string; fence: number; until: number }[] = [];
    const handoffs: string[] = [];
    const until = ({ lease }: { lease: string }, time: number) =>
      Object.assign(told.find(({ id }) => id === lease) ?? {}, { until: time });

    for (const { action, holder, back, seconds } of steps) {
      const lease = told.at(-1 - back)?.id ?? "none";
      plane.appended = [];
      if (action === "acquire") plane.acquire(holder, seconds);
      if (action === "renew") plane.submit(LeaseRenewalRequested, KEY, { lease });
      if (action === "release")
        plane.submit(LeaseReleaseRequested, KEY, { lease, reason: "normal" });
      if (action === "force") plane.submit(ForcedReleaseRequested, KEY, { lease });
      if (action === "wait") plane.now += 500 * seconds;
      if (action === "tick") plane.advance(500 * seconds);
      if (action === "offer") {
        const offer = { lease, handoff: plane.newId(), to: holder, ttlSeconds: seconds };
        handoffs.push(offer.handoff);
        plane.submit(HandoffOfferRequested, KEY, offer);
      }
      if (action === "accept") {
        const handoff = handoffs.at(-1 - back) ?? "none";
        plane.submit(HandoffAcceptRequested, KEY, { handoff, successor: plane.newId() });
      }

      for (const renewed of plane.emitted(LeaseRenewed)) until(renewed, renewed.expiresAt);
      // An expiry is not announced to the holder, so it excuses nothing.
      for (const ended of plane.emitted(LeaseEnded))
        if (ended.reason !== "expired") until(ended, 0);
      for (const { id, fence, expiresAt } of plane.emitted(LeaseGranted)) {
        expect(fence).toBeGreaterThan(told.at(-1)?.fence ?? 0);
        told.push({ id, fence, until: expiresAt });
        grants++;
      }
      expect(told.filter((each) => each.until > plane.now).length).toBeLessThanOrEqual(1);
    }
  });
  await fc.assert(property, { numRuns: 200 });
  expect(grants).toBeGreaterThan(200);
});
