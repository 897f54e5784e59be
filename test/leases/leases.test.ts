import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { claim, Leases, newSurface } from "./support.ts";

const PLANE = "plane-token-for-tests";
const FORCE = "force-token-for-tests";
const server = useServer({
  env: {
    UNITARES_PARTITIONS: "3",
    LEASE_PLANE_BEARER_TOKEN: PLANE,
    LEASE_FORCE_RELEASE_TOKEN: FORCE,
  },
});
const bearing = (token?: string) => new Leases(new Rest(server.url, token));
const plane = () => bearing(PLANE);

test("a holder that never onboarded acquires, repeats, renews and releases", async () => {
  const wanted = claim(newSurface());
  const first = await plane().post("acquire", wanted);
  expect(first).toMatchObject({ ok: true, idempotent: false, drift_warning: [] });
  const { ttl_s: _, ...echoed } = wanted;
  expect(first.lease).toMatchObject({ ...echoed, surface_kind: "file", heartbeat_required: true });
  const { lease_id } = first.lease;

  const again = await plane().post("acquire", { ...wanted, ttl_s: 5 });
  expect(again).toMatchObject({ idempotent: true, drift_warning: ["ttl_s"], lease: first.lease });
  const substrate = {
    substrate_state: { E: 0.7 },
    substrate_state_observed_at: "2030-01-01T00:00:00.123456Z",
  };
  for (const route of ["renew", "heartbeat"]) {
    expect((await plane().post(route, { lease_id, ...substrate })).ok).toBe(true);
  }
  expect((await plane().status(wanted.surface_id)).lease).toMatchObject({ lease_id, ...substrate });

  expect((await plane().post("release", { lease_id })).ok).toBe(true);
  expect(await plane().status(wanted.surface_id)).toMatchObject({ ok: true, lease: null });
  expect(await plane().post("heartbeat", { lease_id })).toMatchObject({
    error: "not_found",
    http: 404,
  });
});

test("a lease that is not renewed runs out", async () => {
  const surface = newSurface();
  const { lease } = await plane().post("acquire", claim(surface, randomUUID(), { ttl_s: 1 }));
  await expect.poll(() => plane().status(surface)).toMatchObject({ lease: null });
  const late = await plane().post("renew", { lease_id: lease.lease_id });
  expect(late).toMatchObject({ error: "expired", http: 410 });
});

test("a conflict shows the public id, which cannot be used to pass as the holder", async () => {
  const agent = await server.rest.onboard();
  const surface = `agent:/${agent.uuid}`;
  const intent = `Using ${PLANE} as ${agent.uuid}`;
  const { lease } = await plane().post("acquire", claim(surface, agent.uuid, { intent }));
  expect(await plane().post("acquire", claim(surface))).toMatchObject({
    http: 409,
    error: "held_by_other",
    surface_id: surface,
    held_by_uuid: agent.id,
    blocking_lease_id: lease.lease_id,
    expires_at: lease.expires_at,
  });
  expect((await plane().post("acquire", claim(surface, agent.id))).error).toBe("permission_denied");

  const listed = await (await server.operator.fetch("/v1/lease/list?prefix=agent:")).text();
  expect(listed).toContain(agent.id);
  expect(listed).not.toContain(agent.uuid);
  expect(listed).not.toContain(PLANE);
});

test.each([
  ["file:///repo/a/b.ts", "file:///repo//a/./x/../b.ts/"],
  ["file:///repo/caf\u00e9", "file:///repo/cafe\u0301"],
  ["capture:/a,b", "capture:/b, a"],
  ["dialectic:/r-1", "dialectic:/R-1"],
  ["resident:/vigil", "resident:/vigil/"],
])("%s and %s are one surface", async (one, other) => {
  expect((await plane().post("acquire", claim(one))).lease.surface_id).toBe(one);
  expect((await plane().post("acquire", claim(other))).error).toBe("held_by_other");
});

test.each([
  [claim("http://x"), "must start with"],
  [claim("file://"), "names nothing"],
  [claim("file:///a?b"), "must not contain ?"],
  [claim("file:///a\0b"), "NUL"],
  [claim(`file:///${"a".repeat(4096)}`), "4096"],
  [claim("td:/a", "me"), "holder_agent_uuid: must be a UUID"],
  [claim("td:/a", randomUUID(), { ttl_s: 3601 }), "from 1 to 3600"],
  [claim("td:/a", randomUUID(), { substrate_state: {} }), "both or neither"],
  ["{", "not valid JSON"],
  ["[]", "JSON object"],
  [claim("td:/a", randomUUID(), { intent: "x".repeat(70_000) }), "65536 bytes"],
])("bad input %# is schema_invalid and names its cause", async (body, cause) => {
  const reply = await plane().post("acquire", body);
  expect(reply).toMatchObject({ http: 422, ok: false, error: "schema_invalid" });
  expect(reply.detail).toContain(cause);
});

test("a hand-off moves the surface with a higher fencing number", async () => {
  const [surface, next] = [newSurface(), randomUUID()];
  const { lease } = await plane().post("acquire", claim(surface));
  const offer = { lease_id: lease.lease_id, to_holder_agent_uuid: next, ttl_s: 90 };
  const { handoff_id } = await plane().post("handoff/offer", offer);
  const accepted = await plane().post("handoff/accept", { handoff_id });
  expect(accepted.lease.original_ttl_s).toBe(90);
  expect(accepted.lease.fencing_token).toBeGreaterThan(lease.fencing_token);
  expect((await plane().post("acquire", claim(surface, next))).idempotent).toBe(true);
  expect((await plane().post("renew", { lease_id: lease.lease_id })).error).toBe("not_found");
  expect((await plane().post("handoff/accept", { handoff_id })).error).toBe("not_found");
});

test("each token opens only its own routes", async () => {
  const { lease_id } = (await plane().post("acquire", claim(newSurface()))).lease;
  for (const token of [undefined, "wrong", FORCE]) {
    const reply = await bearing(token).post("release", { lease_id });
    expect(reply).toMatchObject({ http: 401, error: "permission_denied" });
  }
  expect((await plane().post("force-release", { lease_id })).error).toBe("permission_denied");
  const forced = await plane().post("release", { lease_id, release_reason: "forced" });
  expect(forced.error).toBe("permission_denied");
  expect((await new Rest(server.url, PLANE).fetch("/v1/lease/list")).status).toBe(403);
  expect((await bearing(FORCE).post("force-release", { lease_id })).ok).toBe(true);
});

test("an operator lists and breaks a lease from the command line", async () => {
  const surface = newSurface();
  const { lease_id } = (await plane().post("acquire", claim(surface))).lease;
  const cli = (...args: string[]) =>
    runCli(["leases", ...args, "--url", server.url], {
      UNITARES_OPERATOR_TOKEN: server.operatorToken,
    });
  expect((await cli("list", "--prefix", surface)).stdout).toMatch(
    new RegExp(`${lease_id}.*\n1 held`),
  );
  expect((await cli("release", lease_id)).code).toBe(0);
  expect((await plane().status(surface)).lease).toBeNull();
});

test("a paused agent can let go of a lease, but not take or keep one", async () => {
  const agent = await server.rest.onboard();
  const { lease_id } = (await plane().post("acquire", claim(newSurface(), agent.uuid))).lease;
  await server.operator.call("agent", { action: "pause", agent_id: agent.id });
  expect((await plane().post("acquire", claim(newSurface(), agent.uuid))).reason).toContain(
    "paused",
  );
  expect((await plane().post("renew", { lease_id })).reason).toContain("paused");
  expect((await plane().post("release", { lease_id })).ok).toBe(true);
});

test("hybrid mode takes a raw token, and then only that agent changes the lease", async () => {
  const [agent, other] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const token = agent.onboarding.continuity_token;
  const wanted = claim(newSurface(), agent.uuid);
  expect((await plane().post("acquire", wanted, "v1.made.up")).error).toBe("permission_denied");
  const { lease_id } = (await plane().post("acquire", wanted, token)).lease;
  expect((await plane().post("release", { lease_id })).error).toBe("permission_denied");
  expect((await plane().postAs(other, "release", { lease_id })).error).toBe("not_holder");
  expect((await plane().postAs(agent, "release", { lease_id })).ok).toBe(true);
});

test("of fifty rivals exactly one gets the surface", async () => {
  const surface = newSurface();
  const rivals = Array.from({ length: 50 }, () => plane().post("acquire", claim(surface)));
  const { true: won = [], false: lost = [] } = Object.groupBy(await Promise.all(rivals), ({ ok }) =>
    String(ok),
  );
  expect(won).toHaveLength(1);
  expect(new Set(lost.map((reply) => reply.blocking_lease_id))).toEqual(
    new Set([won[0]?.lease.lease_id]),
  );
});
