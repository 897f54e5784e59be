import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { createLocalJWKSet, decodeJwt, type JSONWebKeySet, jwtVerify, UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { verifyCertificate } from "../../libs/cli/src/certificates/verify.ts";
import { runCli } from "../support/cli.ts";
import { allCommits } from "../support/log.ts";
import type { Agent } from "../support/rest.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ env: { UNITARES_PARTITIONS: "2" } });
const directory = temporaryDirectory();

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}
const download = async (name: string) =>
  file(name, await (await server.rest.fetch(`/v1/certificates/${name}`)).text());
const verify = async (token: string | Buffer) =>
  verifyCertificate(file("token", token), {
    keys: await download("keys"),
    revoked: await download("revoked"),
  });
const own = (agent: Agent, action = "certificate") => agent.call("agent", { action });
const codes = async (agent: Agent) => {
  const proposal = { action_type: "read_file", target_resource: "notes.txt" };
  return (await agent.call("action_gate", { proposal })).reason_codes as string[];
};
const applyPolicy = (source: string) =>
  server.operator.call("gate_admin", { action: "policy_apply", source });

test("a production agent is born with one, which any JWT library verifies", async () => {
  const agent = await server.rest.onboard({ zone: "production" });
  expect(await codes(agent)).toEqual(["G6_E_GATE_OK"]);
  const { token } = await server.rest.call("agent", { action: "certificate", agent_id: agent.id });
  const keys = JSON.parse(readFileSync(await download("keys"), "utf8")) as JSONWebKeySet;
  expect(keys.keys).toEqual([expect.not.objectContaining({ d: expect.anything() })]);
  const { payload } = await jwtVerify(token, createLocalJWKSet(keys));
  expect(payload).toMatchObject({ sub: agent.id, zone_path: "production" });
  expect(payload.certificate_id).toMatch(/^nmc-[\da-f-]{36}$/);

  const log = (await allCommits(server.log)).flatMap(({ lines }) => lines).join();
  expect(log).toContain(payload.certificate_id);
  expect(log).not.toContain(readFileSync(join(server.dataDir, "certificate-keys"), "utf8").trim());
});

test("a changed or unsigned token is forged", async () => {
  const { token } = await own(await server.rest.onboard());
  const [header, , signature] = (token as string).split(".");
  const claims = { ...decodeJwt(token), zone_path: "production" };
  const changed = [header, Buffer.from(JSON.stringify(claims)).toString("base64url"), signature];
  expect((await verify(changed.join("."))).status).toBe("FORGED");
  expect((await verify(new UnsecuredJWT(claims).encode())).status).toBe("FORGED");
  await expect(verify("hello")).rejects.toThrow("holds no certificate");
  const asMailed = `\uFEFF${(token as string).replace(/.{72}/g, "$&\r\n")}\r\n`;
  expect((await verify(Buffer.from(asMailed, "utf16le"))).status).toBe("ACTIVE");
});

test("a renewal retires the old one, and a revocation closes the gate for good", async () => {
  const [agent, other] = await Promise.all([server.rest.onboard(), server.rest.onboard()]);
  const first = await own(agent);
  const second = await own(agent, "renew_certificate");
  expect(second.certificate.lineage).toBe(first.certificate.certificate_id);
  expect((await verify(first.token)).status).toBe("REVOKED");
  expect((await verify(second.token)).status).toBe("ACTIVE");

  for (const action of ["renew_certificate", "revoke_certificate"]) {
    const reply = await other.call("agent", { action, agent_id: agent.id });
    expect(reply.error_code).toBe("PERMISSION_DENIED");
  }
  const revoke = { action: "revoke_certificate", agent_id: agent.id, reason: "Host was lost" };
  expect(await server.operator.call("agent", revoke)).toMatchObject({
    status: "REVOKED",
    token: null,
  });
  expect(await verify(second.token)).toMatchObject({
    status: "REVOKED",
    detail: expect.stringContaining("Host was lost"),
  });
  expect(await codes(agent)).toContain("GOV_CERT_INVALID");
  expect((await own(agent, "renew_certificate")).error).toContain("final");
});

test("after an expiry or a move to a stricter zone, asking again opens the gate", async () => {
  const agent = await server.rest.onboard({ name: "mover" });
  const moved = "agents: {mover: {governance_zone: production}}\n";
  await applyPolicy(`${moved}certificate_days: 0.00000002`);
  expect(await codes(agent)).toContain("GOV_CERT_REQUIRED");
  const { token } = await own(agent);
  await expect.poll(async () => (await verify(token)).status).toBe("EXPIRED");
  expect(await codes(agent)).toContain("GOV_CERT_INVALID");
  await applyPolicy(moved);
  await own(agent);
  expect(await codes(agent)).toEqual(["G6_E_GATE_OK"]);
});

test("the command line saves a certificate, and verifies it from files alone", async () => {
  const agent = await server.rest.onboard({ zone: "sandbox" });
  const at = ["--data-dir", server.dataDir];
  const [shown, keys] = await Promise.all([
    runCli(["certificate", "show", agent.id, "--json", ...at]),
    runCli(["certificate", "keys", ...at]),
  ]);
  const args = [
    "certificate",
    "verify",
    file("shown", shown.stdout),
    "--keys",
    file("k", keys.stdout),
  ];
  await server.operator.call("agent", { action: "revoke_certificate", agent_id: agent.id });
  const revoked = await download("revoked");
  const [alone, withList] = await Promise.all([
    runCli(args),
    runCli([...args, "--revoked", revoked]),
  ]);
  expect(alone).toMatchObject({ code: 0, stdout: expect.stringContaining("was not checked") });
  expect(withList).toMatchObject({ code: 1, stdout: expect.stringMatching(/^REVOKED/) });
}, 60_000);
