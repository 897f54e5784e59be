import { Objm } from "@nats-io/obj";
import type { LoggedEvent } from "@unitares/contracts";
import { expect, test, vi } from "vitest";
import type { Requester } from "../client/requester.ts";
import { emit } from "../decider/decision.ts";
import { type Decider, decide, defineDecider, evolve } from "../decider/rules.ts";
import type { State } from "../decider/state.ts";
import type { EventLog } from "../log/event-log.ts";
import { Added, AddRequested, adder, confirmer, totals } from "../testing/tally.ts";
import { commitsIn, linesBy, seededRandom, testLog, undisturbedTwin } from "../testing/test-log.ts";
import type { Owner } from "./owner.ts";
import { loadSnapshot } from "./snapshots.ts";

/** Keeps sixteen requests in flight until it is told to stop, and returns their answers. */
function underLoad(requester: Requester) {
  const answers: LoggedEvent[] = [];
  let stopped = false;
  const clients = Array.from({ length: 16 }, async (_, client) => {
    while (!stopped)
      answers.push(await requester.submit(AddRequested, { amount: 1 }, { key: `k${client % 5}` }));
  });
  return async () => {
    stopped = true;
    await Promise.all(clients);
    return answers;
  };
}

async function expectUndisturbed(
  log: EventLog,
  answers: LoggedEvent[],
  owners: [Decider, Owner][],
) {
  const commits = await commitsIn(log);
  expect(linesBy("check-in", commits)).toHaveLength(answers.length);
  for (const [decider, owner] of owners) {
    const twin = undisturbedTwin(decider, commits);
    expect(linesBy(decider.service, commits)).toEqual(twin.lines);
    expect(twin.lines).toHaveLength(answers.length);
    expect(await owner.read((state) => (state as State).capture().tables)).toEqual(
      twin.state.capture().tables,
    );
  }
  for (const { position, data } of answers) {
    expect(commits[position.sequence - 1]?.eventAt(position.index)?.data).toEqual(data);
  }
}

test.each([1, 2, 3])(
  "owners killed at random points decide as an undisturbed twin does (seed %i)",
  async (seed) => {
    const { log, connect, requester, own } = await testLog();
    const random = seededRandom(seed);
    const finish = underLoad(requester());

    const liveAndDie = async (decider: Decider) => {
      for (let life = 0; life < 12; life++) {
        const doomed = await connect();
        const append = doomed.append.bind(doomed);
        const death = Promise.withResolvers<void>();
        let appendsLeft = Math.floor(random() * 6);
        // It dies before an append, or after one has landed and before it hears so.
        vi.spyOn(doomed, "append").mockImplementation(async (...args) => {
          if (appendsLeft-- > 0) return append(...args);
          if (random() < 0.5) await append(...args);
          death.resolve();
          throw new Error("killed");
        });
        const owner = await own(decider, { log: doomed, snapshotEvery: 20 });
        await Promise.race([
          death.promise,
          owner.live.then(() => new Promise((done) => setTimeout(done, 150))),
        ]);
        await (random() < 0.8 ? owner.kill() : owner.stop());
      }
      return own(decider);
    };
    const survivors = await Promise.all([liveAndDie(adder), liveAndDie(confirmer)]);

    const answers = await finish();
    await expectUndisturbed(log, answers, [
      [adder, await survivors[0].live],
      [confirmer, await survivors[1].live],
    ]);
  },
);

test("two owners of one partition answer each cause once", async () => {
  const { log, connect, requester, own } = await testLog();
  let fencedOut = 0;
  const rivals = [];
  for (const decider of [adder, adder, confirmer, confirmer]) {
    const rival = await connect();
    const append = rival.append.bind(rival);
    vi.spyOn(rival, "append").mockImplementation((...args) =>
      append(...args).catch((error: unknown) => {
        fencedOut++;
        throw error;
      }),
    );
    rivals.push(await own(decider, { log: rival, snapshotEvery: 50 }));
  }
  const finish = underLoad(requester());
  await expect.poll(() => fencedOut).toBeGreaterThanOrEqual(6);
  const answers = await finish();
  await Promise.all(rivals.map((rival) => rival.stop()));

  await expectUndisturbed(log, answers, [
    [adder, await (await own(adder)).live],
    [confirmer, await (await own(confirmer)).live],
  ]);
});

test("an upgrade folds the old decisions and never makes them again", async () => {
  const { requester, own } = await testLog();
  const front = requester();
  await own(confirmer);
  const old = await own(adder);
  await front.submit(AddRequested, { amount: 5 }, { key: "a" });
  await old.kill();

  await own(
    defineDecider("state-estimation", 2, [
      decide(AddRequested, ({ key, data }, state) => [
        emit(Added, { total: (state.get(totals, key) ?? 0) + 100 * data.amount, mark: "" }),
      ]),
      evolve(Added, ({ key, data }, state) => state.set(totals, key, data.total)),
    ]),
  );
  expect((await front.submit(AddRequested, { amount: 1 }, { key: "a" })).data).toMatchObject({
    total: 105,
  });
});

test("a snapshot spares the reading of history, and a damaged or outdated one is ignored", async () => {
  const { log, connect, requester, own } = await testLog();
  const front = requester();
  await own(confirmer);
  const first = await own(adder);
  for (let n = 0; n < 200; n++) await front.submit(AddRequested, { amount: 1 }, { key: `k${n}` });
  await (await first.live).read(() => {});
  await first.stop();

  const restarted = await connect();
  const follow = vi.spyOn(restarted, "follow");
  const second = await own(adder, { log: restarted });
  expect(await (await second.live).read((state) => state.rows(totals).size)).toBe(200);
  expect(follow.mock.calls[0]?.[1]).toBe(601);
  await second.kill();
  expect(await loadSnapshot(log, { ...adder, stateVersion: 2 }, 0)).toBeUndefined();

  const store = await new Objm(log.jetStream.client).open("unitares-snapshots-state-estimation");
  const bytes = (await store.getBlob("partition-0")) ?? new Uint8Array();
  bytes.set([0, 0, 0, 0], bytes.length >> 1);
  await store.putBlob({ name: "partition-0" }, bytes);
  expect(await loadSnapshot(log, adder, 0)).toBeUndefined();
  await own(adder);
  expect((await front.submit(AddRequested, { amount: 1 }, { key: "k7" })).data).toMatchObject({
    total: 2,
  });
});

test("a snapshot never holds a decision whose append failed", async () => {
  const { log, connect, requester, own } = await testLog();
  const broken = await connect();
  const append = vi.spyOn(broken, "append").mockRejectedValue(new Error("no disk"));
  requester()
    .submit(AddRequested, { amount: 1 }, { key: "a" })
    .catch(() => {});
  const owner = await own(adder, { log: broken, snapshotEvery: 0 });
  await expect.poll(() => append.mock.calls.length).toBeGreaterThan(2);
  await owner.stop();
  expect((await loadSnapshot(log, adder, 0))?.state.rows(totals).size ?? 0).toBe(0);
});
