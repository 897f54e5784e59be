import { expect, onTestFinished, test } from "vitest";
import { testLog } from "../testing/test-log.ts";
import { assignPartitions } from "./assignment.ts";
import { pause } from "./hold-partition.ts";
import { sharePartitions } from "./ownership.ts";

const members = (...names: string[]) => names.map((replica) => ({ replica, declines: [] }));

test("replicas agree on an even assignment, whatever order they met in", () => {
  const owners = assignPartitions(12, members("a", "b", "c"));
  expect(assignPartitions(12, members("c", "a", "b"))).toEqual(owners);
  expect(["a", "b", "c"].map((name) => owners.filter((owner) => owner === name).length)).toEqual([
    4, 4, 4,
  ]);
});

test("a declined partition goes to another replica, even past its share", () => {
  const old = { replica: "old", declines: [0, 1] };
  expect(assignPartitions(2, [old, ...members("new")])).toEqual(["new", "new"]);
  expect(assignPartitions(2, [old])).toEqual([undefined, undefined]);
});

test("partitions move on a join, a leave, a crash and a refusal", async () => {
  const { connect } = await testLog(4);
  const replica = async (refuses = false) => {
    const log = await connect();
    const stop = new AbortController();
    const held = new Set<number>();
    const hold = async (partition: number, release: AbortSignal) => {
      if (refuses) throw new Error("too old");
      held.add(partition);
      await pause(60_000, release);
      held.delete(partition);
    };
    const sharing = sharePartitions(log, "policy", hold, stop.signal);
    onTestFinished(() => stop.abort());
    const leave = () => {
      stop.abort();
      return sharing;
    };
    return { held, leave, crash: () => log.nats.close() };
  };

  const first = await replica();
  await expect.poll(() => first.held.size).toBe(4);
  const second = await replica();
  await expect.poll(() => [first.held.size, first.held.union(second.held).size]).toEqual([2, 4]);
  await first.leave();
  await expect.poll(() => [first.held.size, second.held.size]).toEqual([0, 4]);
  const third = await replica();
  await expect.poll(() => third.held.size).toBe(2);
  await second.crash();
  await replica(true);
  await expect.poll(() => third.held.size).toBe(4);
});
