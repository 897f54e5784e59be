/*
 * Writes the log that fixture.test.ts opens. Once a release has shipped, its fixture is never
 * written again: a new log format gets a new fixture beside it.
 */
import { cp, mkdir, mkdtempDisposable, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startLocalServer } from "@unitares/cli";
import { Rest } from "../support/rest.ts";
import { type Expected, FIXTURE, FIXTURE_ENV, factsAbout } from "./fixture.ts";
import { playScenario } from "./scenario.ts";
import { cliJson } from "./support.ts";

await using scratch = await mkdtempDisposable(join(tmpdir(), "unitares-fixture-"));
const dataDir = join(scratch.path, "server");
const cli = (...args: string[]) => cliJson([...args, "--data-dir", dataDir]);
const server = await startLocalServer({ dataDir, host: "127.0.0.1", port: 0, env: FIXTURE_ENV });
try {
  if (!server.log.nats.info?.version.startsWith("2.10.")) {
    throw new Error("Every supported nats-server must read the fixture, so it needs 2.10.");
  }
  const cast = await playScenario(server.url, server.operatorToken);
  const bundle = join(scratch.path, "bundle");
  await cli("audit", "export", "--out", bundle);
  const { outcome, decisions } = await cliJson(["audit", "replay", bundle]);
  if (outcome !== "confirmed") throw new Error(`Replay of the new log gives "${outcome}".`);

  const expected: Expected = { at: new Date().toISOString(), decisions, agents: {} };
  const operator = new Rest(server.url, server.operatorToken);
  for (const { id } of [cast.steady, cast.troubled, cast.gated]) {
    expected.agents[id] = await factsAbout(operator, id, expected.at);
  }
  await rm(FIXTURE, { recursive: true, force: true });
  await mkdir(FIXTURE, { recursive: true });
  await cli("audit", "checkpoint", "--out", join(FIXTURE, "anchor.json"));
  const { path } = await cli("backup", "--no-keys", "--out", join(scratch.path, "backups"));
  await cp(path, join(FIXTURE, "backup"), { recursive: true });
  await writeFile(join(FIXTURE, "expected.json"), `${JSON.stringify(expected, null, 2)}\n`);
  // The checksums cover line endings too.
  await writeFile(join(FIXTURE, ".gitattributes"), "* -text\n");
  console.log(`Wrote ${decisions} decisions to ${FIXTURE}`);
} finally {
  await server.stop();
}
