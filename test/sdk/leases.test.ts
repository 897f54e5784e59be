import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, Client, LeaseClient } from "@unitares/sdk";
import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";
import { relayTo } from "./observe.ts";

const token = "a-lease-plane-token-of-forty-characters.";
const server = useServer({
  env: { UNITARES_LEASE_IDENTITY_MODE: "attestation", LEASE_PLANE_BEARER_TOKEN: token },
});

const newSurface = () => `file:///srv/a b&c/${randomUUID()}`;

async function holder(url = server.url) {
  const agent = await new Client({ url }).onboard();
  return { agent, leases: new LeaseClient(agent, { token }) };
}

test("every change carries a fresh attestation, and none of the agent's secrets", async () => {
  const { url, requests } = await relayTo(server);
  const [first, second] = [await holder(url), await holder(url)];
  const surface = newSurface();
  const lease = await first.leases.acquire(surface);
  await first.leases.renew(lease);
  await first.leases.heartbeat(lease);
  const passed = await second.leases.acceptHandoff(
    await first.leases.offerHandoff(lease, second.agent.id),
  );
  expect(passed.fencing_token).toBeGreaterThan(lease.fencing_token);
  expect(await first.leases.status(surface)).toMatchObject({ holder_agent_uuid: second.agent.id });
  await second.leases.release(passed);
  expect(await first.leases.status(surface)).toBeNull();

  const changes = requests.filter(({ path }) => /^\/v1\/lease\/(?!attest|status)/.test(path));
  const proofs = changes.map(({ headers }) => headers["x-unitares-identity-proof"]);
  expect([...new Set(proofs)]).toEqual(Array(6).fill(expect.stringMatching(/^lat\.v1\./)));
  for (const secret of [first, second].flatMap(({ agent }) => Object.values(agent.credentials)))
    expect(JSON.stringify(changes)).not.toContain(secret);
});

test("a taken surface is refused with its holder, or waited for", async () => {
  const { url, requests } = await relayTo(server);
  const [first, second] = [await holder(), await holder(url)];
  const surface = newSurface();
  const lease = await first.leases.acquire(surface);
  await expect(second.leases.acquire(surface)).rejects.toMatchObject({
    code: "held_by_other",
    message: expect.stringContaining(first.agent.id),
  });
  const waiting = second.leases.acquire(surface, { waitMs: 30_000 });
  await expect
    .poll(() => requests.filter(({ path }) => path.endsWith("acquire")).length)
    .toBeGreaterThan(2);
  await first.leases.release(lease);
  expect(await waiting).toMatchObject({ holder_agent_uuid: second.agent.id });
});

test("an acquire whose reply is lost still ends with the lease", async () => {
  let isLost = false;
  const { url } = await relayTo(server, async ({ path }, forward) => {
    const reply = await forward();
    if (isLost || !path.endsWith("acquire")) return reply;
    isLost = true;
    return { status: 502 };
  });
  const { agent, leases } = await holder(url);
  expect(await leases.acquire(newSurface())).toMatchObject({ holder_agent_uuid: agent.id });
});

test("hold renews while the work runs, and releases even if it throws", async () => {
  const { leases } = await holder();
  const surface = newSurface();
  const held = leases.hold(
    surface,
    async ({ lease }) => {
      await expect
        .poll(async () => (await leases.status(surface))?.expires_at)
        .not.toBe(lease.expires_at);
      throw new Error("Boom");
    },
    { ttlSeconds: 4 },
  );
  await expect(held).rejects.toThrow("Boom");
  expect(await leases.status(surface)).toBeNull();
});

test.each(["is released elsewhere", "cannot be renewed"])(
  "hold aborts when the lease %s",
  async (how) => {
    const { url } = await relayTo(server, ({ path }, forward) =>
      how === "cannot be renewed" && path.endsWith("heartbeat") ? { status: 503 } : forward(),
    );
    const { leases } = await holder(url);
    const held = leases.hold(
      newSurface(),
      async ({ lease, signal }) => {
        if (how === "is released elsewhere") await leases.release(lease);
        if (!signal.aborted) await once(signal, "abort");
      },
      { ttlSeconds: 1 },
    );
    await expect(held).rejects.toMatchObject({ name: "LeaseLostError" });
  },
);

test("a failed exchange sends no lease request", async () => {
  const { url, requests } = await relayTo(server, ({ path }, forward) =>
    path.endsWith("attest") ? { status: 404, body: "{}" } : forward(),
  );
  await expect((await holder(url)).leases.acquire(newSurface())).rejects.toThrow("HTTP_404");
  expect(requests.map(({ path }) => path)).toEqual(["/v1/tools/call", "/v1/lease/attest"]);
});

test("a remote server needs HTTPS unless it is listed", async () => {
  // Constructing a client sends nothing.
  const { identity } = (await holder()).agent;
  const at = (url: string) => new Agent(new Client({ url }), identity);
  expect(() => new LeaseClient(at("http://unitares.invalid"))).toThrow("plainHttpHosts");
  expect(
    () => new LeaseClient(at("http://unitares.invalid"), { plainHttpHosts: ["unitares.invalid"] }),
  ).not.toThrow();
  expect(() => new LeaseClient(at("https://unitares.invalid"))).not.toThrow();
});
