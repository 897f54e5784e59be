import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { type Expected, FIXTURE, FIXTURE_ENV, factsAbout } from "./fixture.ts";
import { cliJson, exported } from "./support.ts";

const expected = JSON.parse(readFileSync(join(FIXTURE, "expected.json"), "utf8")) as Expected;

test("a format-1 log is restored, rebuilt, verified and replayed", async () => {
  const dataDir = temporaryDirectory();
  await cliJson(["restore", join(FIXTURE, "backup"), "--data-dir", dataDir]);
  // The backup has no rows and no snapshots, so every answer below is rebuilt from the log.
  const server = await startServer({ dataDir, env: FIXTURE_ENV });
  onTestFinished(() => server.stop());
  for (const [agent, facts] of Object.entries(expected.agents)) {
    expect(await factsAbout(server.operator, agent, expected.at)).toEqual(facts);
  }
  expect(await (await server.rest.onboard()).checkIn()).toMatchObject({ success: true });

  const bundle = await exported(dataDir);
  const [verified, replayed] = await Promise.all([
    cliJson(["audit", "verify", bundle, "--anchor", join(FIXTURE, "anchor.json")]),
    cliJson(["audit", "replay", bundle]),
  ]);
  expect(verified).toMatchObject({ code: 0, ok: true });
  // A finding means that rules have changed: raise their version in libs/cli/src/replay/versions.ts.
  expect(replayed.findings).toEqual([]);
  expect(replayed.decisions).toBeGreaterThan(expected.decisions);
  for (const { releases } of replayed.notRecomputed) expect(releases).not.toEqual([]);
});
