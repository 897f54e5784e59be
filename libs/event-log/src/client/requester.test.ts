import { expect, test, vi } from "vitest";
import { RequestTooLargeError, UnavailableError } from "../log/errors.ts";
import { AddRequested, adder, confirmer } from "../testing/tally.ts";
import { commitsIn, eventsIn, testLog } from "../testing/test-log.ts";

const one = { amount: 1 };

test("requests that arrive together share a commit, and each gets its own answer", async () => {
  const { log, requester, own } = await testLog();
  await own(adder);
  await own(confirmer);
  const front = requester();
  const amounts = Array.from({ length: 100 }, (_, amount) => amount);
  const answers = await Promise.all(
    amounts.map((amount) => front.submit(AddRequested, { amount }, { key: `k${amount}` })),
  );
  expect(answers.map(({ data }) => data)).toMatchObject(amounts.map((total) => ({ total })));
  expect((await commitsIn(log)).map(({ size }) => size)).toEqual([100, 100, 100]);
});

test("a repeat gets the first answer, through another front door and after a restart", async () => {
  const { connect, requester, own } = await testLog();
  const owner = await own(adder);
  await own(confirmer);
  const keyed = { key: "a", idempotency: { key: "k", digest: "d" } };
  const [front, other] = [requester(), requester({}, await connect())];
  const [first, concurrent] = await Promise.all(
    [front, other].map((each) => each.submit(AddRequested, one, keyed)),
  );
  expect(concurrent).toEqual(first);

  await front.submit(AddRequested, one, { key: "a" });
  await owner.kill();
  await own(adder);
  expect(await other.submit(AddRequested, one, keyed)).toEqual(first);
  expect((await front.submit(AddRequested, one, { key: "a" })).data).toMatchObject({ total: 3 });
});

test("an append whose acknowledgement is lost is retried and stored once", async () => {
  const { log, requester, own } = await testLog();
  const append = log.append.bind(log);
  const spy = vi.spyOn(log, "append").mockImplementationOnce(async (...args) => {
    await append(...args);
    throw new Error("timeout");
  });
  const answered = requester().submit(AddRequested, one, { key: "a" });
  await expect
    .poll(() => spy.mock.settledResults.map(({ type }) => type))
    .toEqual(["rejected", "fulfilled"]);
  await own(adder);
  await own(confirmer);
  await answered;
  expect((await eventsIn(log)).map(({ type }) => type)).toEqual([
    "AddRequested",
    "Added",
    "Confirmed",
  ]);
});

test("an answer lost on its way is found in the log", async () => {
  const { connect, requester, own } = await testLog();
  const lossy = await connect();
  const publish = lossy.nats.publish.bind(lossy.nats);
  vi.spyOn(lossy.nats, "publish").mockImplementation((subject, ...rest) => {
    if (!subject.startsWith("unitares.answer.")) publish(subject, ...rest);
  });
  await own(adder);
  await own(confirmer, { log: lossy });
  expect((await requester().submit(AddRequested, one, { key: "a" })).data).toMatchObject({
    total: 1,
  });
});

test("overload and oversize are turned away unrecorded, and silence ends in an error", async () => {
  const { log, requester } = await testLog();
  const front = requester({ maxWaiting: 1, timeoutMs: 1000 });
  const padding = "x".repeat(400_000);
  await expect(front.submit(AddRequested, { ...one, padding }, { key: "a" })).rejects.toThrow(
    RequestTooLargeError,
  );
  const unanswered = front.submit(AddRequested, one, { key: "a" });
  await expect(front.submit(AddRequested, one, { key: "b" })).rejects.toThrow(/overloaded/);
  await expect(unanswered).rejects.toThrow(UnavailableError);
  expect((await eventsIn(log)).map(({ key }) => key)).toEqual(["a"]);
});
