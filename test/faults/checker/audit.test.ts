import { type Manifest, writeBundle } from "@unitares/audit-bundle";
import { Commit } from "@unitares/event-log";
import { signerFrom } from "@unitares/merkle";
import { temporaryDirectory } from "@unitares/testing";
import { expect, test } from "vitest";
import { checkProofs, checkReplay } from "./audit.ts";
import { History } from "./history.ts";

const PROBE = { type: "ProbeSent", v: 1, to: "identity", key: "k", request: "door.0", data: {} };
const ANSWER = {
  type: "ProbeAnswered",
  v: 1,
  key: "k",
  cause: [1, 0],
  answers: "door.0",
  data: {},
};

/** A probe that was answered so many times, validly signed by one key. */
async function bundleWith(answers: number) {
  const events = [PROBE, ...Array.from({ length: answers }, () => ANSWER)];
  const commits = events.map((event, at) => {
    const [writer, through] = at === 0 ? ["check-in", ""] : ["identity", '"through":[1,0],'];
    const text = `{"format":1,${through}"events":[\n${JSON.stringify(event)}\n]}`;
    return new Commit({ partition: 0, sequence: at + 1, timestamp: 1000, writer, text });
  });
  const path = temporaryDirectory();
  const signers = [signerFrom("unitares", new Uint8Array(32))];
  return {
    path,
    manifest: await writeBundle(path, { log: "log", partitions: [commits], signers }),
  };
}

function toldOf({ keys, trees }: Manifest): History {
  const history = new History();
  history.anchors.push({ format: 1, keys, checkpoints: trees.map(({ checkpoint }) => checkpoint) });
  return history;
}

test("a history may grow past an anchor, but not fall short of it", async () => {
  const [shorter, longer] = await Promise.all([bundleWith(0), bundleWith(1)]);
  const [grown, cut] = await Promise.all([
    checkProofs(toldOf(shorter.manifest), longer.path),
    checkProofs(toldOf(longer.manifest), shorter.path),
  ]);
  expect(grown).toMatchObject({ examined: 1, violations: [] });
  expect(cut.violations).toEqual([expect.stringContaining('"ok": false')]);
});

test("a replay confirms one answer, and contradicts two", async () => {
  const replayed = async (answers: number) => checkReplay((await bundleWith(answers)).path);
  const [once, twice] = await Promise.all([replayed(1), replayed(2)]);
  expect(once).toMatchObject({ examined: 1, violations: [] });
  expect(twice.violations).toEqual([expect.stringContaining('"outcome": "contradicted"')]);
});
