import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  openBundle,
  parseAnchor,
  readCheckpoint,
  receiveBundle,
  verifyBundle,
} from "@unitares/audit-bundle";
import { positionId } from "@unitares/contracts";
import { hashLeaf, verifyConsistency, verifyInclusion } from "@unitares/merkle";
import { temporaryDirectory } from "@unitares/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { allCommits, allEvents } from "../support/log.ts";
import type { Agent, Reply } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });
const cli = (...args: string[]) =>
  runCli(["audit", ...args], { UNITARES_DATA_DIR: server.dataDir });
const audit = (action: string, args: object = {}) =>
  server.operator.call("audit", { action, ...args });
const requestExport = (wanted: object) =>
  server.operator.fetch("/v1/audit/export", { method: "POST", body: JSON.stringify(wanted) });

let agent: Agent;
let anchorText: string;
const anchors = () => [parseAnchor(anchorText, "anchor")];

/** Enough events for several blocks, and in partition 0 for a proof in the middle of an export. */
beforeAll(async () => {
  const agents = await Promise.all(Array.from({ length: 6 }, () => server.rest.onboard()));
  agent = agents[0] as Agent;
  const lines = Array.from({ length: 100 }, () => '{"type":"Filler","v":1,"key":"other"}');
  const filler = `{"format":1,"events":[\n${lines.join(",\n")}\n]}`;
  for (let round = 0; round < 14; round++) {
    await Promise.all(
      agents.map((each) => each.checkIn({ response_text: `Step ${round}\u2028☃` })),
    );
    for (const partition of [0, 0, 0, 1]) {
      await server.log.append(partition, "check-in", filler, { once: crypto.randomUUID() });
    }
    if (round === 6) anchorText = await (await server.operator.fetch("/v1/audit/anchor")).text();
  }
});

async function exported(wanted: object) {
  const directory = temporaryDirectory();
  const text = await (await requestExport(wanted)).text();
  const manifest = await receiveBundle(ReadableStream.from([text]), directory);
  const paths = manifest.trees.map(({ partition }) => join(directory, `events-${partition}.jsonl`));
  const lines = paths.flatMap((path) => readFileSync(path, "utf8").split("\n").slice(0, -1));
  return {
    directory,
    manifest,
    lines,
    rows: lines.map((line) => JSON.parse(line) as Reply),
    rewrite: (changed: string[]) => writeFileSync(paths[0] ?? "", changed.join("\n")),
    verify: async (given = anchors()) =>
      verifyBundle(await openBundle(directory), { anchors: given }),
  };
}

describe("an export", () => {
  test("of everything holds the log's very bytes and its own record, and extends an old anchor", async () => {
    const { directory, manifest, rows, verify } = await exported({});
    expect(await verify()).toMatchObject({ ok: true, events: rows.length });
    const bundle = await openBundle(directory);
    const copied = (await Array.fromAsync(bundle.commits(0))).flat();
    expect(copied).toEqual((await allCommits(server.log)).slice(0, copied.length));
    expect(rows.find(({ id }) => id === manifest.record)?.event).toMatchObject({
      type: "ExportRecorded",
      data: { operator: "operator" },
    });
  });

  test("can be checked from the manual alone, with nothing but SHA-256", async () => {
    const { lines, manifest } = await exported({});
    const sha = (...parts: Uint8Array[]) =>
      createHash("sha256").update(Buffer.concat(parts)).digest();
    const root = (leaves: Buffer[]): Buffer => {
      const left = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
      if (leaves.length === 1) return sha(Buffer.of(0), ...leaves);
      return sha(Buffer.of(1), root(leaves.slice(0, left)), root(leaves.slice(left)));
    };
    const [, size, signed] = manifest.trees[0]?.checkpoint.split("\n") ?? [];
    const leaves = lines.map((line) => Buffer.from(`{${line.slice(line.indexOf('"id":'))}`));
    expect(root(leaves.slice(0, Number(size))).toString("base64")).toBe(signed);
  });

  test("narrows an edit with a patched hash down to the span between two proofs", async () => {
    const { lines, rows, manifest, rewrite, verify } = await exported({});
    const edited = (lines[4100] ?? "").replace('"v":', '"w":');
    const hash = hashLeaf(`{${edited.slice(edited.indexOf('"id":'))}`);
    const patched = (line: string) => line.replace(/"hash":"[^"]+"/, `"hash":"${hash}"`);
    rewrite(lines.slice(0, manifest.trees[0]?.events).with(4100, patched(edited)));
    expect((await verify()).fault).toMatchObject({ position: rows[4096]?.id });
  });

  test("of one agent holds its events and no others, and extends an old anchor", async () => {
    const { rows, verify } = await exported({ agent_id: agent.id });
    const own = (await allEvents(server.log)).filter(({ key }) => key === agent.id);
    expect(rows.map(({ id }) => id)).toEqual(own.map(({ position }) => positionId("e", position)));
    expect(await verify()).toMatchObject({ ok: true, events: own.length });
  });

  test("of one agent can bring the fleet's events", async () => {
    const { rows, verify } = await exported({ agent_id: agent.id, with_fleet: true });
    const partition = server.log.partitionOf(agent.id);
    const wanted = (await allEvents(server.log)).filter(
      ({ key, position }) => position.partition === partition && [agent.id, "fleet"].includes(key),
    );
    expect(rows.map(({ id }) => id)).toEqual(
      wanted.map(({ position }) => positionId("e", position)),
    );
    expect((await verify()).ok).toBe(true);
  });

  test("of one agent fails if an event gives way to its own hash", async () => {
    const { lines, rows, rewrite, verify } = await exported({ agent_id: agent.id });
    const [hidden, next] = [rows[5] ?? {}, rows[6] ?? {}];
    const omitted = [...(hidden.omitted ?? []), [0, hidden.hash], ...(next.omitted ?? [])];
    const evidence = JSON.stringify({ leaf: next.leaf, hash: next.hash, omitted }).slice(0, -1);
    rewrite(lines.toSpliced(5, 2, `${evidence},${lines[6]?.slice(lines[6].indexOf('"id":'))}`));
    expect((await verify()).fault?.message).toContain("1 signed event(s) are missing");
  });

  test("of a span of time holds just that span, of the fleet or of an agent", async () => {
    const all = (await exported({})).rows;
    const own = all.filter(({ event }) => event.key === agent.id);
    const [since, until] = [own[8]?.time, own[30]?.time];
    const within = (rows: Reply[]) =>
      rows.filter(({ time }) => time >= since && time <= until).map(({ id }) => id);
    for (const [agent_id, rows] of [
      [undefined, all],
      [agent.id, own],
    ] as const) {
      const part = await exported({ since, until, agent_id });
      expect(part.rows.map(({ id }) => id)).toEqual(within(rows));
      expect((await part.verify()).ok).toBe(true);
    }
    expect(await (await exported({ until: "2001-01-01" })).verify()).toMatchObject({
      ok: true,
      events: 0,
    });
  });

  test("of a part links to a checkpoint that was no anchor only when asked to", async () => {
    await agent.checkIn();
    const partition = server.log.partitionOf(agent.id);
    const { checkpoint, size } = await audit("consistency", { partition, from: 0 });
    const kept = [parseAnchor(checkpoint, "note")];
    await agent.checkIn();
    const unlinked = await exported({ agent_id: agent.id });
    expect((await unlinked.verify(kept)).fault?.message).toContain('made with "--anchor"');
    const linked = await exported({ agent_id: agent.id, anchors: [{ partition, size }] });
    expect((await linked.verify(kept)).ok).toBe(true);
  });

  test.for<[object, number, string]>([
    [{ agent: "x" }, 400, "agent"],
    [{ agent_id: " " }, 400, "agent_id"],
    [{ agent_id: "6dd1222a-0000-8000-8000-000000000000" }, 404, "No agent"],
    [{ since: "01/02/2030" }, 400, "since: must be a date"],
    [{ since: "2030-01-02", until: "2030-01-01" }, 400, "until"],
  ])("of %j is refused", async ([wanted, status, words]) => {
    const response = await requestExport(wanted);
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  });
});

describe("the API", () => {
  test("gives anyone the key, and only operators the rest", async () => {
    const { keys } = (await (await server.rest.fetch("/v1/audit/key")).json()) as Reply;
    expect(keys).toEqual(anchors()[0]?.keys);
    expect((await server.rest.fetch("/v1/audit/anchor")).status).toBe(403);
    expect((await server.rest.fetch("/v1/audit/export", { method: "POST" })).status).toBe(403);
    expect(await agent.call("audit", { action: "events" })).toMatchObject({
      error_code: "PERMISSION_DENIED",
    });
  });

  test("proves old events and one that has only just been written", async () => {
    await agent.checkIn();
    const { events } = await audit("events", { agent_id: agent.id, limit: 1 });
    for (const id of ["e-0-1-0", "e-1-20-0", events[0].id]) {
      const { leaf, leaf_index, proof, checkpoint } = await audit("prove", { id });
      const signed = readCheckpoint(checkpoint);
      expect(JSON.parse(leaf).id).toBe(id);
      expect(signed && verifyInclusion(hashLeaf(leaf), leaf_index, proof, signed)).toBe(true);
    }
    for (const id of ["e-0-0-0", "e-0-1-999", "e-0-99999999-0", "e-7-1-0"]) {
      expect(await audit("prove", { id })).toMatchObject({ error_code: "NOT_FOUND" });
    }
  });

  test("proves that each partition extends the anchor, and no size that it never had", async () => {
    for (const old of anchors()[0]?.checkpoints ?? []) {
      const { proof, checkpoint } = await audit("consistency", {
        partition: old.partition,
        from: old.size,
      });
      const signed = readCheckpoint(checkpoint);
      expect(signed && signed.size > old.size && verifyConsistency(old, signed, proof)).toBe(true);
    }
    expect(await audit("consistency", { from: 1e9 })).toMatchObject({
      error_code: "PARAMETER_ERROR",
    });
  });

  test.for(["oldest", "newest"])("pages through the fleet's events, %s first", async (order) => {
    const { rows } = await exported({});
    const verdicts = rows
      .filter(({ event }) => event.type === "VerdictIssued")
      .sort((a, b) => a.time.localeCompare(b.time));
    const [since, until] = [verdicts[10]?.time, verdicts[70]?.time];
    for (const agent_id of [undefined, agent.id]) {
      const wanted = verdicts
        .filter(
          ({ time, event }) =>
            time >= since && time <= until && (agent_id ?? event.key) === event.key,
        )
        .map(({ id }) => id);
      const filter = { types: ["VerdictIssued"], since, until, agent_id, order, limit: 7 };
      const ids: string[] = [];
      for (let cursor: string | null | undefined; cursor !== null; ) {
        const page = await audit("events", { ...filter, cursor });
        ids.push(...page.events.map(({ id }: Reply) => id));
        cursor = page.next_cursor;
      }
      expect(ids).toEqual(order === "oldest" ? wanted : wanted.toReversed());
    }
  });
});

test("an auditor anchors, exports, verifies and catches an edit from the command line", async () => {
  const home = temporaryDirectory();
  const [anchor, bundle, key] = [
    join(home, "anchor.json"),
    join(home, "bundle"),
    join(home, "key"),
  ];
  const [saved, printed] = await Promise.all([
    cli("checkpoint", "--out", anchor, "--json"),
    cli("key"),
  ]);
  expect(JSON.parse(saved.stdout).keys).toEqual([printed.stdout.trim()]);
  writeFileSync(key, printed.stdout);
  await agent.checkIn();
  const [written, extended, proved, kept] = await Promise.all([
    cli("export", "--out", bundle, "--json"),
    cli("consistency", anchor),
    cli("prove", "e-0-3-0", "--key", key, "--json"),
    cli("export", "--out", home),
  ]);
  expect([extended.code, JSON.parse(proved.stdout).ok]).toEqual([0, true]);
  expect([kept.code, kept.stderr]).toEqual([1, expect.stringContaining("is not empty")]);
  expect(existsSync(join(home, "manifest.json"))).toBe(false);
  expect(readdirSync(bundle)).toEqual(["events-0.jsonl", "events-1.jsonl", "manifest.json"]);

  const good = await cli("verify", bundle, "--anchor", anchor, "--key", key);
  expect([good.code, good.stdout]).toEqual([
    0,
    expect.stringContaining(`Verified ${JSON.parse(written.stdout).events} events`),
  ]);
  const path = join(bundle, "events-0.jsonl");
  writeFileSync(path, readFileSync(path, "utf8").replace(/("id":"e-0-3-0".*?"v":)\d/, "$19"));
  const [bad, circular] = await Promise.all([
    cli("verify", bundle),
    cli("verify", bundle, "--anchor", join(bundle, "manifest.json")),
  ]);
  expect([circular.code, circular.stderr]).toEqual([1, expect.stringContaining("its own anchor")]);
  expect([bad.code, bad.stdout]).toEqual([1, expect.stringContaining("FAILED at e-0-3-0")]);
});
