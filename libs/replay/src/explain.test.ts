import { UnavailableError } from "@unitares/event-log";
import { expect, test } from "vitest";
import type { Archive } from "./archive.ts";
import { explain } from "./explain.ts";

/** One event to a commit, and an index that is down. */
function archiveOf(...events: object[]): Archive {
  return {
    partitionOf: () => 0,
    async commit(partition, sequence) {
      const line = JSON.stringify({ key: "agent", ...events[sequence - 1] });
      return [{ partition, sequence, index: 0, timestamp: 0, writer: "policy", line }];
    },
    find() {
      throw new UnavailableError("The database is down.");
    },
  };
}

const at = (sequence: number) => ({ partition: 0, sequence, index: 0 });

test("without the database there is still a chain, and large data is left out", async () => {
  const archive = archiveOf(
    { type: "DiscoverySubmitted", data: { details: "x".repeat(20_000) } },
    { type: "AgentArchived", cause: [1, 0], data: { reason: "Idle" } },
  );
  expect(await explain(archive, at(2))).toMatchObject({
    chain: [
      { id: "e-0-1-0", summary: "Discovery submitted.", data: null },
      { id: "e-0-2-0", summary: "Agent archived: Idle", cause: "e-0-1-0" },
    ],
    context: null,
  });
});

test("a forged event that is its own cause, with no data, is explained all the same", async () => {
  const explained = await explain(archiveOf({ type: "VerdictIssued", cause: [1, 0] }), at(1));
  expect(explained?.chain).toMatchObject([{ summary: "Verdict issued." }]);
});
