import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { AUDIT_STREAM, auditService } from "@unitares/audit";
import { leavesOf, readCheckpoint, withSuccessors } from "@unitares/audit-bundle";
import type { Environment } from "@unitares/config";
import {
  auditKeys,
  partitionCheckpoint,
  proveConsistency,
  proveInclusion,
} from "@unitares/contracts";
import { ask, Commit, EventLog, streamName } from "@unitares/event-log";
import { hashLeaf, rootOf, signersOf, verifyConsistency } from "@unitares/merkle";
import { connectToPostgres } from "@unitares/projections";
import { runService } from "@unitares/service";
import { metricsText } from "@unitares/telemetry";
import { freePort, loopbackServer, temporaryDirectory, testNats } from "@unitares/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { allCommits, allEvents } from "../support/log.ts";

const [OLD_KEY, NEW_KEY] = ["old-".repeat(8), "new-".repeat(8)];
const SLOW = { timeout: 20_000 };

/** The audit service alone on a real NATS server, with a database that is down throughout. */
async function auditAlone() {
  const server = await testNats();
  const database = connectToPostgres(`postgres://127.0.0.1:${await freePort()}/down`);
  const open = async () => EventLog.open(await server.connect(), { partitions: 1, replicas: 1 });
  const log = await open();
  const { streams } = log.jetStream.manager;
  const directory = temporaryDirectory();
  const file = join(directory, `${log.id}-0.checkpoint`);
  let stop = async () => {};
  onTestFinished(async () => {
    await stop();
    void database.end();
    await server.stop();
  });
  const append = async (texts: string[]) => {
    for (const text of texts) await log.append(0, "policy", text, { once: crypto.randomUUID() });
  };
  const checkpoint = () => ask(log, partitionCheckpoint, { asAnchor: false }, { partition: 0 });
  return {
    log,
    file,
    checkpoint,
    stop: () => stop(),
    async start(settings: Environment = {}, prepare?: (own: EventLog) => void) {
      await stop();
      const own = await open();
      prepare?.(own);
      const env = { UNITARES_AUDIT_KEYS: OLD_KEY, UNITARES_AUDIT_DIR: directory, ...settings };
      const running = await runService(auditService, { log: own, database, env });
      stop = async () => {
        stop = async () => {};
        await running.stop();
        await own.nats.close();
      };
    },
    write(commits: number, events = 100) {
      const lines = Array.from({ length: events }, () => '{"type":"Noted","v":1,"key":"honest"}');
      const text = `{"format":1,"events":[\n${lines.join(",\n")}\n]}`;
      return append(Array.from({ length: commits }, () => text));
    },
    async signed() {
      const answer = await checkpoint();
      const signed = "note" in answer && readCheckpoint(answer.note);
      if (!signed) throw new Error(JSON.stringify(answer));
      return signed;
    },
    async rootOfLog() {
      return rootOf((await allCommits(log)).flatMap(leavesOf).map((text) => hashLeaf(text)));
    },
    /** What NATS's administrator can do: put other messages in a stream of the same name. */
    async replaceLog(change: (texts: string[]) => string[]) {
      const texts = (await allCommits(log)).map(({ text }) => text);
      const { config } = await streams.info(streamName(0));
      await streams.delete(config.name);
      await streams.add(config);
      await append(change(texts));
    },
  };
}

const refusal = (words: string) => ({ alarm: true, declined: expect.stringContaining(words) });
const forge = (text: string) => text.replace("honest", "forged");

/** Stands in for an edit to the files of NATS, which alone would keep the timestamps. */
const editedOnDisk = (edited: number) => (own: EventLog) => {
  const read = own.read.bind(own);
  vi.spyOn(own, "read").mockImplementation(async function* (range) {
    for await (const commits of read(range)) {
      yield commits.map((commit) => {
        const { partition, sequence, timestamp, writer, text } = commit;
        if (sequence !== edited) return commit;
        return new Commit({ partition, sequence, timestamp, writer, text: forge(text) });
      });
    }
  });
};

test("signs writes unasked, beside the key and in NATS, while the database is down", async () => {
  const audit = await auditAlone();
  await audit.start();
  await audit.signed();
  await audit.write(3);
  const onDisk = () => readFileSync(audit.file, "utf8");
  const isCurrent = async () => readCheckpoint(onDisk())?.root === (await audit.rootOfLog());
  await expect.poll(isCurrent, SLOW).toBe(true);
  const { streams } = audit.log.jetStream.manager;
  const stored = await streams.getMessage(AUDIT_STREAM, {
    last_by_subj: "unitares.audit.0.checkpoint",
  });
  expect(stored?.string()).toBe(onDisk());
});

test("callers who ask at once share signings, so that no queue builds up", async () => {
  const audit = await auditAlone();
  await audit.write(1);
  let looks = 0;
  await audit.start({}, (own) => {
    const commit = own.commit.bind(own);
    vi.spyOn(own, "commit").mockImplementation((partition, which) => {
      looks++;
      return commit(partition, which);
    });
  });
  const { root } = await audit.signed();
  looks = 0;
  const answers = await Promise.all(Array.from({ length: 100 }, () => audit.signed()));
  expect(new Set(answers.map((answer) => answer.root))).toEqual(new Set([root]));
  expect(looks).toBeLessThan(50);
});

test("a restart reads a bounded part of a long log, and repairs damaged or lost tiles", async () => {
  const audit = await auditAlone();
  await audit.write(200);
  await audit.start();
  const old = await audit.signed();
  await audit.stop();
  await audit.write(1);
  const ranges: number[] = [];
  await audit.start({}, (own) => {
    const read = own.read.bind(own);
    vi.spyOn(own, "read").mockImplementation((range) => {
      if (!range.writer) ranges.push(range.to - range.from + 1);
      return read(range);
    });
  });
  const grown = await audit.signed();
  expect(ranges.reduce((sum, commits) => sum + commits)).toBeLessThan(100);

  await audit.log.jetStream.client.publish("unitares.audit.0.tile.0.0", "damaged");
  await audit.start();
  const link = await ask(
    audit.log,
    proveConsistency,
    { from: old.size, size: grown.size },
    { partition: 0 },
  );
  expect("proof" in link && verifyConsistency(old, grown, link.proof)).toBe(true);

  await audit.stop();
  await audit.log.jetStream.manager.streams.delete(AUDIT_STREAM);
  await audit.start();
  expect((await audit.signed()).root).toBe(await audit.rootOfLog());
});

test("refuses a rewritten log on the word of the file beside the key alone", async () => {
  const audit = await auditAlone();
  await audit.write(6);
  await audit.start();
  const { note } = await audit.signed();
  await audit.stop();
  await audit.replaceLog((texts) => texts.with(1, forge(texts[1] ?? "")));
  await audit.log.jetStream.manager.streams.delete(AUDIT_STREAM);
  await audit.start();
  expect(await audit.checkpoint()).toEqual(refusal("was rewritten"));
  expect(readFileSync(audit.file, "utf8")).toBe(note);
  expect(await metricsText()).toMatch(/unitares_alarms_total\{kind="log_rewritten"\} [1-9]/);
  expect(await metricsText()).toContain('unitares_audit_refusing{partition="0"} 1');
});

test("refuses a cut log on the word of NATS alone, until the loss is accepted on the record", async () => {
  const audit = await auditAlone();
  await audit.write(6);
  await audit.start();
  const { note, root } = await audit.signed();
  await audit.stop();
  await audit.replaceLog((texts) => texts.slice(0, 4));
  rmSync(audit.file);
  await audit.start();
  expect(await audit.checkpoint()).toEqual(refusal("was cut"));
  expect(await audit.checkpoint()).toEqual(refusal(`UNITARES_AUDIT_ABANDON=${root}`));

  await audit.start({ UNITARES_AUDIT_ABANDON: root });
  expect((await audit.signed()).root).toBe(await audit.rootOfLog());
  const abandoned = (await allEvents(audit.log)).filter(
    ({ type }) => type === "CheckpointAbandoned",
  );
  expect(abandoned.map(({ data }) => data)).toEqual([{ note }]);
});

test("stops signing when the log is replaced by a longer one while it runs", async () => {
  const audit = await auditAlone();
  await audit.write(3);
  await audit.start();
  await audit.signed();
  await audit.replaceLog((texts) => [...texts, ...texts].map(forge));
  expect(await audit.checkpoint()).toMatchObject({ alarm: true });
});

test("stops signing when a limit on the stream erases its oldest commits", async () => {
  const audit = await auditAlone();
  await audit.start();
  await audit.write(5);
  await audit.signed();
  await audit.log.jetStream.manager.streams.update(streamName(0), { max_msgs: 3, discard: "old" });
  expect(await audit.checkpoint()).toEqual(refusal("were removed from the log"));
});

test("an old commit edited in place is found when it is read, and a restart does not forget", async () => {
  const audit = await auditAlone();
  await audit.write(120);
  await audit.start();
  await audit.signed();
  await audit.start({}, editedOnDisk(100));
  await audit.signed();
  expect(await ask(audit.log, proveInclusion, [100, 0], { partition: 0 })).toEqual(
    refusal("was rewritten"),
  );
  await audit.start({}, editedOnDisk(100));
  expect(await audit.checkpoint()).toEqual(refusal("was rewritten"));
  await audit.start();
  expect((await audit.signed()).root).toBe(await audit.rootOfLog());
});

test("the patrol finds an old edit that nobody reads", async () => {
  const audit = await auditAlone();
  await audit.write(60);
  await audit.start();
  await audit.signed();
  // Just past the blocks that a start compares.
  await audit.start({}, editedOnDisk(43));
  await expect.poll(audit.checkpoint, SLOW).toEqual(refusal("was rewritten"));
});

test("raises an alarm when the checkpoints beside the key are of another log", async () => {
  const [audit, replaced] = [await auditAlone(), await auditAlone()];
  await audit.start();
  await audit.signed();
  await audit.stop();
  expect(await metricsText()).not.toContain("log_replaced");
  await replaced.start({ UNITARES_AUDIT_DIR: dirname(audit.file) });
  expect(await metricsText()).toContain('unitares_alarms_total{kind="log_replaced"} 1');
});

test("a new key signs beside the old one, and is trusted through it after that has gone", async () => {
  const audit = await auditAlone();
  const published = () => ask(audit.log, auditKeys, null, { partition: 0 });
  await audit.start();
  const { keys: old } = await published();
  await audit.start({ UNITARES_AUDIT_KEYS: `${NEW_KEY}, ${OLD_KEY}` });
  const { keys: both } = await published();
  expect(signersOf((await audit.signed()).note, both)).toEqual([both[0], ...old]);
  await audit.start({ UNITARES_AUDIT_KEYS: NEW_KEY });
  const trusted = withSuccessors(old, (await published()).successions);
  expect(signersOf((await audit.signed()).note, trusted)).toEqual([both[0]]);
  const written = (await allCommits(audit.log)).map(({ text }) => text).join();
  expect(written).not.toMatch(/old-old|new-new/);
});

test("pushes anchors on schedule, and raises an alarm and goes on when one is refused", async () => {
  const audit = await auditAlone();
  const receiver = await loopbackServer(() => ({
    status: receiver.requests.length === 1 ? 500 : 204,
  }));
  onTestFinished(() => receiver.stop());
  await audit.write(1);
  await audit.start({
    UNITARES_AUDIT_PUSH_URL: `${receiver.url}/anchors`,
    UNITARES_AUDIT_PUSH_TOKEN: "receiver-token",
    UNITARES_AUDIT_PUSH_SECONDS: "1",
  });
  await expect.poll(() => receiver.requests.length, SLOW).toBeGreaterThan(1);
  const { path, headers, body = "" } = receiver.requests[1] ?? {};
  expect([path, headers?.authorization]).toEqual(["/anchors", "Bearer receiver-token"]);
  expect(JSON.parse(body).checkpoints).toEqual([(await audit.signed()).note]);
  expect(await metricsText()).toContain('unitares_alarms_total{kind="anchor_push_failed"} 1');
});

test("does not start with a short key", async () => {
  const audit = await auditAlone();
  await expect(audit.start({ UNITARES_AUDIT_KEYS: "short" })).rejects.toThrow("at least 32");
});
