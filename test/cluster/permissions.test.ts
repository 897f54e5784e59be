import { readFile } from "node:fs/promises";
import { type JetStreamManager, jetstream, jetstreamManager } from "@nats-io/jetstream";
import { createInbox, type NatsConnection } from "@nats-io/transport-node";
import { natsAccounts } from "@unitares/cli/cluster";
import { ProbeSent, type ServiceName, serviceNames } from "@unitares/contracts";
import {
  answerSubject,
  commitSubject,
  createSnapshotBucket,
  EventLog,
  Requester,
  streamName,
} from "@unitares/event-log";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Deployment, startDeployment } from "./support/deployment.ts";

const commitOf = (type: string) =>
  `{"format":1,"events":[\n{"type":"${type}","v":1,"key":"a","data":{}}\n]}`;
const VERDICT = commitOf("VerdictIssued");
const POLICY = commitSubject(0, "policy");
const DENIED = /Permissions Violation/i;

let deployment: Deployment;
let admin: NatsConnection;
let manager: JetStreamManager;
let frontDoor: NatsConnection;

const commitsOn = async (subject: string, partition = 0) =>
  (await manager.streams.info(streamName(partition), { subjects_filter: subject })).state
    .subjects?.[subject] ?? 0;
const appendAs = async (user: ServiceName, text: string) =>
  (await jetstream(await deployment.connectAs(user)).publish(commitSubject(0, user), text)).seq;

beforeAll(async () => {
  deployment = await startDeployment({ partitions: 2, nats: { size: 1 } });
  await deployment.migrate();
  admin = await deployment.connectAs("admin");
  manager = await jetstreamManager(admin);
  frontDoor = await deployment.connectAs("check-in");
});
afterAll(() => deployment.stop());

test("the accounts that the chart and Compose load are the ones tested here", async () => {
  const shipped = new URL("../../deploy/helm/unitares/files/accounts.conf", import.meta.url);
  expect(await readFile(shipped, "utf8"), 'Run "unitares nats-accounts" again').toBe(
    natsAccounts(),
  );
});

test.each([...serviceNames, "backup" as const])(
  "%s writes only its own subject, and alters no stream",
  async (user) => {
    const nats = await deployment.connectAs(user);
    for (const writer of serviceNames) {
      const append = nats.request(commitSubject(1, writer), commitOf("ProbeSent"));
      if (writer === user) expect((await append).json()).toMatchObject({ stream: streamName(1) });
      else await expect(append).rejects.toThrow(DENIED);
    }
    const statuses = nats.status()[Symbol.asyncIterator]();
    for (const change of [
      "CREATE",
      "UPDATE",
      "DELETE",
      "PURGE",
      "MSG.DELETE",
      "RESTORE",
      "PEER.REMOVE",
    ]) {
      const reported = statuses.next();
      nats.publish(`$JS.API.STREAM.${change}.${streamName(1)}`, "{}");
      expect(String((await reported).value.error)).toMatch(
        new RegExp(`${DENIED.source}.*${change}`),
      );
    }
  },
);

test.each(["_INBOX.>", "_INBOX.policy.>", "unitares.query.policy.>", "_R_.>", POLICY, ">"])(
  "the front door cannot listen on %s",
  async (subject) => {
    expect(String(await frontDoor.subscribe(subject).closed)).toMatch(DENIED);
  },
);

test("a verdict that the front door writes on its own subject is ignored by readers", async () => {
  const log = await EventLog.open(frontDoor);
  const commit = await log.commit(0, await appendAs("check-in", VERDICT));
  expect([commit?.size, commit?.eventAt(0)]).toEqual([1, undefined]);
});

test("the front door cannot have JetStream write on policy's subject by naming it for replies", async () => {
  const askWithReplyToPolicy = async (nats: NatsConnection) => {
    const subject = `$JS.API.STREAM.MSG.GET.${streamName(0)}`;
    nats.publish(subject, '{"seq":1}', { reply: POLICY });
    await nats.request(subject, '{"seq":1}');
  };
  const before = await commitsOn(POLICY);
  await askWithReplyToPolicy(frontDoor);
  // From the log's own account the same request does land, so this check can fail.
  await askWithReplyToPolicy(admin);
  await appendAs("policy", VERDICT);
  expect(await commitsOn(POLICY)).toBe(before + 2);
});

test("nor by pulling or pushing its own commits there", async () => {
  await appendAs("check-in", VERDICT);
  const target = commitSubject(1, "policy");
  const before = await commitsOn(target, 1);
  const { consumers } = await jetstreamManager(frontDoor, { checkAPI: false });
  const pushing = await consumers.add(streamName(0), {
    ack_policy: "none",
    deliver_subject: target,
  });
  const pulling = await consumers.add(streamName(0), { ack_policy: "none" });
  const next = `$JS.API.CONSUMER.MSG.NEXT.${streamName(0)}.${pulling.name}`;
  frontDoor.publish(next, '{"batch":1}', { reply: target });
  // Pulls are served in order, so the one above has had its turn when this one is answered.
  await frontDoor.request(next, '{"batch":1}', { noMux: true, timeout: 5000 });
  expect((await consumers.info(streamName(0), pushing.name)).delivered.consumer_seq).toBe(0);
  expect(await commitsOn(target, 1)).toBe(before);
});

test("nor by asking policy a question whose answer is addressed to the log", async () => {
  const policy = await deployment.connectAs("policy");
  policy.subscribe("unitares.query.policy.any.echo", {
    callback: (_, message) => void message.respond(message.data),
  });
  await policy.flush();
  const before = await commitsOn(POLICY);
  frontDoor.publish("unitares.query.policy.any.echo", VERDICT, { reply: POLICY });
  expect((await frontDoor.request("unitares.query.policy.any.echo", VERDICT)).string()).toBe(
    VERDICT,
  );
  await appendAs("policy", VERDICT);
  expect(await commitsOn(POLICY)).toBe(before + 1);
});

test("a waiting front door takes a verdict from policy and from no other service", async () => {
  const log = await EventLog.open(frontDoor);
  const requester = new Requester(log);
  const head = await log.head(0);
  const answered = requester.submit(ProbeSent, {}, { key: "probe", partition: 0 });
  await expect.poll(() => log.head(0)).toBe(head + 1);
  const request = (await log.commit(0, head + 1))?.eventAt(0)?.request ?? "";
  const replica = request.split(".")[0] ?? "";

  for (const from of ["knowledge", "policy"] as const) {
    const nats = await deployment.connectAs(from);
    const event = { type: "VerdictIssued", answers: request, data: { from } };
    nats.publish(answerSubject(from, replica), JSON.stringify([0, head + 2, [[0, event]]]));
    await expect(nats.request(answerSubject("identity", replica))).rejects.toThrow(DENIED);
  }
  expect((await answered).data).toEqual({ from: "policy" });
  requester.close();
});

test("a service replaces and reads back its own snapshots, and cannot write another's", async () => {
  const log = await EventLog.open(await deployment.connectAs("policy"));
  const own = await createSnapshotBucket(log, "policy");
  // Large enough for the server to ask for flow control on the way back.
  for (const fill of [1, 2]) await own.putBlob({ name: "state" }, Buffer.alloc(5_000_000, fill));
  expect(Buffer.alloc(5_000_000, 2).equals((await own.getBlob("state")) ?? Buffer.of())).toBe(true);
  expect((await own.status()).size).toBeLessThan(6_000_000);

  const chunk = "$O.unitares-snapshots-identity.C.x";
  await expect(log.nats.request(chunk, "x")).rejects.toThrow(DENIED);
});

test("the backup user can copy a stream", async () => {
  const nats = await deployment.connectAs("backup");
  const inbox = createInbox("_INBOX.backup");
  const chunks = nats.subscribe(inbox);
  await nats.request(
    `$JS.API.STREAM.SNAPSHOT.${streamName(0)}`,
    JSON.stringify({ deliver_subject: inbox }),
  );
  let bytes = 0;
  for await (const chunk of chunks) {
    if (chunk.data.length === 0) break;
    bytes += chunk.data.length;
    chunk.respond();
  }
  expect(bytes).toBeGreaterThan(0);
});
