import { Objm } from "@nats-io/obj";
import { logger } from "@unitares/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { snapshotBucket } from "../log/subjects.ts";
import { AddRequested, adder, confirmer } from "../testing/tally.ts";
import { testLog } from "../testing/test-log.ts";
import { loadSnapshot } from "./snapshots.ts";

test.each([
  ["lost", undefined],
  ["altered", "other bytes"],
])("a snapshot whose chunk was %s is reported as damaged, not waited for", async (_, instead) => {
  const { log, requester, own } = await testLog();
  await own(confirmer);
  const owner = await own(adder);
  await requester().submit(AddRequested, { amount: 1 }, { key: "a" });
  await owner.stop();
  expect(await loadSnapshot(log, adder, 0)).toBeDefined();

  const { client, manager } = log.jetStream;
  const bucket = snapshotBucket(adder.service);
  const info = await (await new Objm(client).open(bucket)).info("partition-0");
  const chunks = `$O.${bucket}.C.${info?.nuid}`;
  await manager.streams.purge(`OBJ_${bucket}`, { filter: chunks });
  if (instead) await client.publish(chunks, instead);

  const warn = vi.spyOn(logger, "warn");
  onTestFinished(() => warn.mockRestore());
  expect(await loadSnapshot(log, adder, 0)).toBeUndefined();
  expect(warn).toHaveBeenCalledWith(expect.anything(), expect.stringContaining("is damaged"));
});
