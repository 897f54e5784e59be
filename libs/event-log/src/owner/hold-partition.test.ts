import { FLEET } from "@unitares/contracts";
import { expect, test, vi } from "vitest";
import { ask } from "../client/queries.ts";
import { COMMIT_BYTES, encodeCommit, seal } from "../log/commit.ts";
import { NewerFormatError, UnavailableError } from "../log/errors.ts";
import {
  Added,
  AddRequested,
  adder,
  confirmer,
  LimitRequested,
  limits,
  totalOf,
  totals,
} from "../testing/tally.ts";
import { commitsIn, eventsIn, testLog } from "../testing/test-log.ts";
import type { Owner } from "./owner.ts";

const answers = [
  {
    query: totalOf,
    answer: (key: string, owner: Owner) => owner.read((state) => state.get(totals, key) ?? 0),
  },
];

test("a read sees every write answered before it began", async () => {
  const { log, requester, own } = await testLog();
  const front = requester();
  await own(adder, { answers });
  await own(confirmer);
  for (let total = 1; total <= 50; total++) {
    await front.submit(AddRequested, { amount: 1 }, { key: "a" });
    expect(await ask(log, totalOf, "a", { partition: 0 })).toBe(total);
  }
});

test("a read never shows a decision that is not in the log", async () => {
  const { log, connect, requester, own } = await testLog();
  const broken = await connect();
  await (await own(adder, { log: broken, answers })).live;
  const append = vi.spyOn(broken, "append").mockRejectedValue(new Error("no disk"));
  requester()
    .submit(AddRequested, { amount: 1 }, { key: "a" })
    .catch(() => {});
  await expect.poll(() => append).toHaveBeenCalled();
  await expect(ask(log, totalOf, "a", { partition: 0, timeoutMs: 300 })).rejects.toThrow(
    UnavailableError,
  );
});

test("a backlog is written in commits that NATS can carry", async () => {
  const { log, requester, own } = await testLog();
  const front = requester();
  const padding = "x".repeat(100_000);
  const sent = Array.from({ length: 40 }, () =>
    front.submit(AddRequested, { amount: 1, padding }, { key: "a" }),
  );
  await expect.poll(async () => (await eventsIn(log)).length).toBe(40);
  await own(adder);
  await own(confirmer);
  expect((await Promise.all(sent)).at(-1)?.data).toMatchObject({ total: 40 });
  const commits = await commitsIn(log);
  expect(Math.max(...commits.map(({ text }) => text.length))).toBeLessThan(
    COMMIT_BYTES + padding.length + 1000,
  );
});

test("junk and forged events in the log change nothing and stop nothing", async () => {
  const { log, requester, own } = await testLog();
  const forged = seal(
    "state-estimation",
    Added,
    { key: "a", request: "x.1" },
    { total: 99, mark: "" },
  );
  await log.append(0, "check-in", encodeCommit([forged]), { once: "1" });
  await log.append(0, "check-in", "\0 junk", { once: "2" });
  await log.append(0, "policy", "junk", { after: 0 });
  const bare =
    '{"type":"AddRequested","v":1,"to":"state-estimation","key":"b","request":"a b.>","data":null}';
  await log.append(0, "check-in", encodeCommit([{ ...forged, line: bare }]), { once: "3" });
  await own(adder);
  await own(confirmer);
  expect((await requester().submit(AddRequested, { amount: 1 }, { key: "a" })).data).toMatchObject({
    total: 1,
  });
  expect((await eventsIn(log)).filter(({ type }) => type === "Confirmed")).toHaveLength(1);
});

test.each([
  ["version of a request", "check-in", (line: string) => line.replace('"v":1', '"v":2')],
  [
    "kind of request",
    "check-in",
    (line: string) => line.replace("AddRequested", "MultiplyRequested"),
  ],
  [
    "kind of its own decision",
    "state-estimation",
    (line: string) => line.replace("AddRequested", "Multiplied"),
  ],
] as const)("an owner yields when it meets a newer %s", async (_, writer, fromTheFuture) => {
  const { log, own } = await testLog();
  const event = seal("check-in", AddRequested, { key: "a", request: "x.1" }, { amount: 1 });
  await log.append(0, writer, encodeCommit([{ ...event, line: fromTheFuture(event.line) }]), {
    once: "1",
  });
  await expect((await own(adder)).held).rejects.toThrow(NewerFormatError);
  expect(await log.head(0)).toBe(1);
});

test("a fleet command succeeds once every partition has it, in one order and once", async () => {
  const { log, requester, own } = await testLog(3);
  const front = requester();
  const owners = await Promise.all(
    log.allPartitions.map((partition) => own(confirmer, { partition })),
  );
  await Promise.all(
    [1, 2, 3].map((limit) => front.submit(LimitRequested, { limit }, { key: FLEET })),
  );
  for (const partition of [1, 2]) {
    expect((await eventsIn(log, partition)).map(({ data }) => data)).toEqual([
      { limit: 1 },
      { limit: 2 },
      { limit: 3 },
    ]);
  }

  // The front door dies while one partition has no owner. Its next owner catches up by itself.
  await owners[2]?.kill();
  const command = seal("check-in", LimitRequested, { key: FLEET, request: "gone.1" }, { limit: 4 });
  await log.append(0, "check-in", encodeCommit([command]), { once: "gone.1" });
  const successor = await (await own(confirmer, { partition: 2 })).live;
  expect(
    await successor.when((state) => state.get(limits, "")?.[3] && state.get(limits, "")),
  ).toEqual([1, 2, 3, 4]);
});
