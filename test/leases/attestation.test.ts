import { expect, test } from "vitest";
import { Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { claim, Leases, newSurface } from "./support.ts";

const ENROLMENT = "enrolment-token-for-tests";
const server = useServer({
  env: { UNITARES_LEASE_IDENTITY_MODE: "attestation", UNITARES_MCP_BEARER_TOKENS: ENROLMENT },
});
const enrolled = () => new Rest(server.url, ENROLMENT);

async function setUp() {
  const agent = await enrolled().onboard();
  return { agent, leases: new Leases(enrolled()), wanted: claim(newSurface(), agent.uuid) };
}

test("attestation mode refuses a raw token and a missing proof", async () => {
  const { agent, leases, wanted } = await setUp();
  for (const proof of [undefined, agent.onboarding.continuity_token, agent.session]) {
    expect((await leases.post("acquire", wanted, proof)).reason).toContain("only lat.v1");
  }
  expect((await leases.postAs(agent, "acquire", wanted)).lease.identity_proven).toBe(true);
});

test("an attestation works once, however many send it together", async () => {
  const { agent, leases, wanted } = await setUp();
  const proof = await leases.attest(agent, "acquire", wanted);
  const tries = Array.from({ length: 10 }, () => leases.post("acquire", wanted, proof));
  const failed = (await Promise.all(tries)).filter(({ ok }) => !ok);
  expect(failed.map(({ reason }) => reason)).toEqual(
    Array(9).fill(expect.stringContaining("used")),
  );
});

test("an attestation fits one path, one body and one agent, and holds no secret", async () => {
  const { agent, leases, wanted } = await setUp();
  const { lease_id } = (await leases.postAs(agent, "acquire", wanted)).lease;
  const proof = await leases.attest(agent, "renew", { lease_id });
  const [, , claims = "", signature] = proof.split(".");
  const decoded = Buffer.from(claims, "base64url").toString();
  expect(decoded).not.toContain(agent.uuid);

  expect((await leases.post("release", { lease_id }, proof)).reason).toContain("/v1/lease/renew");
  const spaced = JSON.stringify({ lease_id }, null, 1);
  expect((await leases.post("renew", spaced, proof)).reason).toContain("another body");
  const edited = Buffer.from(decoded.replace("renew", "release")).toString("base64url");
  const altered = await leases.post("release", { lease_id }, `lat.v1.${edited}.${signature}`);
  expect(altered.reason).toContain("did not issue");
  expect((await leases.post("renew", { lease_id }, proof)).ok).toBe(true);

  const asAnother = await leases.postAs(agent, "acquire", claim(newSurface()));
  expect(asAnother.reason).toContain("not that of holder_agent_uuid");
});

test("a hand-off to a public id is accepted only by that agent", async () => {
  const { agent, leases, wanted } = await setUp();
  const heir = await enrolled().onboard();
  const { lease_id } = (await leases.postAs(agent, "acquire", wanted)).lease;
  const offer = { lease_id, to_holder_agent_uuid: heir.id, ttl_s: 30 };
  const { handoff_id } = await leases.postAs(agent, "handoff/offer", offer);
  expect((await leases.postAs(agent, "handoff/accept", { handoff_id })).ok).toBe(false);
  const { lease } = await leases.postAs(heir, "handoff/accept", { handoff_id });
  expect(lease.holder_agent_id).toBe(heir.id);
});

test("revocation voids an attestation, and the token that it came from", async () => {
  const { agent, leases, wanted } = await setUp();
  const proof = await leases.attest(agent, "acquire", wanted);
  await server.operator.call("agent", { action: "revoke", agent_id: agent.id });
  expect((await leases.post("acquire", wanted, proof)).reason).toContain("revoked");
  expect(await leases.attest(agent, "acquire", wanted)).toBeUndefined();
});

test("a server that needs credentials takes a session as the bearer, and not nothing", async () => {
  const { agent, wanted } = await setUp();
  expect((await new Leases(server.rest).postAs(agent, "acquire", wanted)).http).toBe(401);
  const withSession = new Leases(new Rest(server.url, agent.session));
  expect((await withSession.postAs(agent, "acquire", wanted)).ok).toBe(true);
});
