import { connectToNats, EventLog, UnavailableError } from "@unitares/event-log";
import { startNatsCluster } from "@unitares/testing";
import { expect, test } from "vitest";
import { leaderOf } from "./rig/rig.ts";
import { RouteProxies } from "./rig/route-proxies.ts";
import { until } from "./until.ts";

const COMMIT = '{"format":1,"events":[\n]}';

test("a NATS leader that is cut off gives no stale head, and its clients move on", async () => {
  await using held = new AsyncDisposableStack();
  const routes = held.use(new RouteProxies());
  const cluster = held.adopt(await startNatsCluster(await routes.settings()), (made) =>
    made.stop(),
  );
  const open = async (url: string) => {
    const connecting = connectToNats({ url, options: { noRandomize: true } });
    const nats = held.adopt(await connecting, (connection) => connection.close());
    return EventLog.open(nats, { partitions: 1, replicas: 3 });
  };
  await until("JetStream", () => open(cluster.url).then(() => []));

  const leader = await leaderOf(await open(cluster.url), cluster, 0);
  const [cutOff = "", ...others] = [0, 1, 2].map((step) => cluster.nodes[(leader + step) % 3]?.url);
  const stuck = await open(cutOff);
  const mobile = await open([cutOff, ...others].join());
  const majority = await open(others.join());
  const { config } = await majority.jetStream.manager.streams.info("UNITARES_0");
  expect(config).toMatchObject({ num_replicas: 3, compression: "none" });

  routes.isolate(leader, "silent");
  await until("a new leader", () =>
    majority.append(0, "check-in", COMMIT, { once: "a" }).then(() => []),
  );
  await expect(stuck.head(0)).rejects.toThrow(UnavailableError);
  await expect.poll(() => mobile.head(0), { timeout: 60_000 }).toBe(1);
});
