import { expect, test } from "vitest";
import { allCommits } from "../support/log.ts";
import { entriesOf } from "./checker/entries.ts";
import { checkDecisions, checkWrites } from "./checker/writes.ts";
import { Dice } from "./dice.ts";
import { freeze } from "./faults/processes.ts";
import { checkingIn } from "./load/verdicts.ts";
import { play } from "./round.ts";
import { setScene } from "./run.ts";

const MOST_FREEZES = 10;

test("without the fence, an owner that wakes decides again, and the checker says so", async () => {
  await using held = new AsyncDisposableStack();
  const scene = await setScene(
    {
      services: ["check-in", "identity", "state-estimation", "policy"],
      natsNodes: 1,
      storageBytes: 2 ** 28,
      preloads: ["./without-fence.ts"],
      workloads: [checkingIn, checkingIn],
      dice: new Dice(1),
      pace: 4,
    },
    held,
  );
  const readLog = async () => entriesOf(await allCommits(scene.rig.log));
  const decidedTwice = async () =>
    checkDecisions(await readLog()).violations.filter((text) => text.startsWith("policy decided"));
  expect(await decidedTwice()).toEqual([]);

  // An owner that sees its rival's commit before it writes stands down of its own accord.
  for (let freezes = 0; freezes < MOST_FREEZES && (await decidedTwice()).length === 0; freezes++)
    await play([freeze("policy")], scene);
  await scene.load.finish();

  expect(await decidedTwice()).not.toEqual([]);
  const { violations } = checkWrites(scene.load.history, await readLog());
  expect(violations).toContainEqual(expect.stringMatching(/^Doubled: VerdictIssued/));
  scene.rig.replicas.keepsLogs = false;
});
