import { afterAll, beforeAll, expect, test } from "vitest";
import { type Deployment, startDeployment } from "../cluster/support/deployment.ts";
import type { Replica } from "../cluster/support/replica.ts";
import { type Agent, type Reply, Rest } from "../support/rest.ts";

let deployment: Deployment;
let policies: Replica[];
let doors: Rest[];
/** A lineage of three, each member at both front doors. */
let callers: Agent[];

beforeAll(async () => {
  deployment = await startDeployment({ partitions: 2, nats: { size: 1 } });
  await deployment.migrate();
  const spawn = (service: Replica["service"]) => deployment.spawn(service);
  const fronts = [spawn("check-in"), spawn("check-in")];
  policies = [spawn("policy"), spawn("policy")];
  spawn("identity");
  spawn("state-estimation");
  await Promise.all([...deployment.replicas].map((replica) => replica.ready()));
  doors = await Promise.all(fronts.map(async (front) => new Rest(await front.url())));
  const [door] = doors as [Rest];
  const parent = await door.onboard();
  const children = [0, 1].map(() => door.onboard({ parent_agent_id: parent.uuid }));
  const lineage = [parent, ...(await Promise.all(children))];
  callers = lineage.flatMap((agent) => doors.map((each) => agent.via(each)));
  await new Rest(door.url, deployment.operatorToken).call("action_gate", {
    action: "budget_policy",
    policy: { limits: { compute: 50 } },
    dry_run: false,
  });
}, 120_000);
afterAll(() => deployment.stop());

/** 200 checks at once. One that gets no answer is sent again under its key, as the SDK does. */
function checks(run_id: string): Promise<Reply>[] {
  return Array.from({ length: 200 }, async (_, index) => {
    const caller = callers[index % callers.length] as Agent;
    const check = { action: "budget_check", run_id, operation: "compute", dry_run: false };
    const send = () =>
      caller.call("action_gate", { ...check, idempotency_key: `${run_id}-${index}` });
    const reply: Reply = {};
    await expect
      .poll(async () => Object.assign(reply, await send()), { timeout: 60_000 })
      .toBeTruthy();
    return reply;
  });
}

async function expectExactlyFifty(run_id: string, replies: Reply[]): Promise<void> {
  const granted = replies.filter((reply) => reply.may_proceed);
  expect(granted.map(({ used }) => used as number).sort((one, other) => one - other)).toEqual(
    Array.from({ length: 50 }, (_, index) => index + 1),
  );
  const refusals = replies
    .filter((reply) => !reply.may_proceed)
    .flatMap((reply) => reply.reason_codes);
  expect(refusals).toEqual(Array(150).fill("G6_E_OPERATION_BUDGET_EXHAUSTED"));
  const report = await callers[0]?.call("action_gate", { action: "budget_report", run_id });
  expect(report).toMatchObject({ used: { compute: 50 }, remaining: { compute: 0 } });
}

test("200 checks through two front doors, against a limit of 50, reserve exactly 50", async () => {
  await expectExactlyFifty("calm", await Promise.all(checks("calm")));
}, 60_000);

test("and exactly 50 when every policy replica is killed in the middle", async () => {
  const pending = checks("crash");
  await Promise.race(pending);
  await Promise.all(policies.map((replica) => replica.stop("SIGKILL")));
  deployment.spawn("policy");
  await expectExactlyFifty("crash", await Promise.all(pending));
  const again = { action: "budget_check", run_id: "calm", operation: "compute", dry_run: false };
  expect((await callers[0]?.call("action_gate", again))?.may_proceed).toBe(false);
}, 120_000);
