import { NoRespondersError } from "@nats-io/transport-node";
import { expect, test, vi } from "vitest";
import { commitsIn, testLog } from "../testing/test-log.ts";
import { encodeCommit } from "./commit.ts";
import { UnavailableError } from "./errors.ts";

test("a read outlasts the moment in which a cluster does not know of its new consumer", async () => {
  const { log } = await testLog();
  await log.append(0, "check-in", encodeCommit([]), { once: "a" });
  const unheard = new NoRespondersError("$JS.API.CONSUMER.MSG.NEXT");
  const pulls = vi.spyOn(log.nats, "requestMany");

  pulls.mockRejectedValueOnce(unheard).mockRejectedValueOnce(unheard);
  expect(await commitsIn(log)).toHaveLength(1);
  pulls.mockRejectedValue(unheard);
  await expect(commitsIn(log)).rejects.toThrow(UnavailableError);
});
