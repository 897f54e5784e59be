import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/cli.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { claim, Leases } from "./support.ts";

const SURFACES = ["td:/a", "td:/b", "td:/c"];
const RIVALS_EACH = 5;
const KILLS = 2;
const GRANTS_BETWEEN_KILLS = 40;

test("no surface has two holders while the server is killed under contention", async () => {
  const dataDir = temporaryDirectory();
  const env = { DATABASE_URL: (await testDatabase()).url, UNITARES_PARTITIONS: "2" };
  let server = await spawnServer(dataDir, env);
  const over = new AbortController();
  onTestFinished(async () => {
    over.abort();
    await server.stop();
  });

  /** Sends until the server gives a definite answer, as a client must after a lost reply. */
  async function insist(route: string, body: object): Promise<Reply> {
    while (!over.signal.aborted) {
      const reply = await new Leases(new Rest(server.url)).post(route, body).catch(() => undefined);
      if (reply && reply.http !== 503) return reply;
      await sleep(100);
    }
    return {};
  }

  const held = new Set<string>();
  const lastFence = new Map<string, number>();
  const violations: string[] = [];
  let grants = 0;
  let conflicts = 0;

  async function contend(surface: string): Promise<void> {
    const holder = randomUUID();
    while (!over.signal.aborted) {
      const { lease, error } = await insist("acquire", claim(surface, holder, { ttl_s: 3600 }));
      if (error === "held_by_other") conflicts++;
      if (!lease) continue;
      if (held.has(surface)) violations.push(`${surface} was granted while held`);
      if (lease.fencing_token <= (lastFence.get(surface) ?? 0))
        violations.push(`${surface} reused the fencing number ${lease.fencing_token}`);
      held.add(surface);
      lastFence.set(surface, lease.fencing_token);
      grants++;
      const renewed = await insist("renew", { lease_id: lease.lease_id });
      if (renewed.error) violations.push(`${surface} was lost by its holder: ${renewed.error}`);
      held.delete(surface);
      await insist("release", { lease_id: lease.lease_id });
    }
  }

  const rivals = SURFACES.flatMap((each) =>
    Array.from({ length: RIVALS_EACH }, () => contend(each)),
  );
  const progress = async () => {
    const target = grants + GRANTS_BETWEEN_KILLS;
    await expect.poll(() => grants).toBeGreaterThan(target);
  };
  const { lease } = await insist("acquire", claim("td:/kept", randomUUID(), { ttl_s: 3600 }));
  for (let kill = 0; kill < KILLS; kill++) {
    await progress();
    server.child.kill("SIGKILL");
    await server.exited;
    server = await spawnServer(dataDir, env);
    expect((await insist("acquire", claim("td:/kept"))).blocking_lease_id).toBe(lease.lease_id);
  }
  await progress();
  over.abort();
  await Promise.all(rivals);

  expect(violations).toEqual([]);
  expect(conflicts).toBeGreaterThan(0);
}, 180_000);
