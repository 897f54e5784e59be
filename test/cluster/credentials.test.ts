import { hash, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { configureFrontDoor } from "@unitares/check-in";
import { temporaryDirectory } from "@unitares/testing";
import { UnsecuredJWT } from "jose";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { startIssuer } from "./support/issuer.ts";

const secret = () => randomBytes(32).toString("base64url");
const [cluster, sso, stranger] = await Promise.all([startIssuer(), startIssuer(), startIssuer()]);
const tokens = {
  ci: `uen_${secret()}`,
  vera: secret(),
  aude: secret(),
  ada: secret(),
  adaNext: secret(),
};
const sha = (token: string) => hash("sha256", token);
const BOT = "system:serviceaccount:payments:bot";

function fileOf(text: string): string {
  const path = join(temporaryDirectory(), "credentials.yaml");
  writeFileSync(path, text);
  return path;
}

const env = {
  UNITARES_SIGNING_KEYS: secret(),
  UNITARES_ANCHOR_KEY: secret(),
  UNITARES_CREDENTIALS_FILE: fileOf(`
issuers:
  - { name: cluster, url: "${cluster.url}", audience: unitares, jwks_url: "${cluster.url}/keys" }
  - { name: sso, url: "${sso.url}", audience: unitares }
enrolments:
  - { name: ci, token_sha256: ${sha(tokens.ci)}, zone: staging, names: ci-* }
  - { name: payments, issuer: cluster, claims: { sub: "system:serviceaccount:payments:*" }, names: [pay-*] }
operators:
  - { name: vera, token_sha256: ${sha(tokens.vera)}, roles: viewer }
  - { name: aude, token_sha256: ${sha(tokens.aude).toUpperCase()}, roles: [Auditor] }
  - { name: ada, token_sha256: [${sha(tokens.ada)}, ${sha(tokens.adaNext)}], roles: [admin] }
  - { name: on-call, issuer: sso, claims: { groups: sre }, name_claim: email, roles: [approver] }
  - { name: staff, issuer: sso, claims: { email: "*@example.com" }, name_claim: email, roles: [viewer] }
`),
};
const server = useServer({ env });
afterAll(() => Promise.all([cluster, sso, stranger].map((issuer) => issuer.stop())));

const as = (token: string) => new Rest(server.url, token);
const onboard = (token: string, args: object) =>
  as(token).call("onboard", { force_new: true, ...args });

async function logText(): Promise<string> {
  const range = { partition: 0, from: 1, to: await server.log.head(0) };
  return (await Array.fromAsync(server.log.read(range)))
    .flat()
    .map(({ text }) => text)
    .join("\n");
}

describe("enrolment", () => {
  test("a token fixes the zone and the names, and without one nobody onboards", async () => {
    expect(await onboard(tokens.ci, { name: "ci-7", zone: "development" })).toMatchObject({
      zone: "staging",
    });
    expect(await onboard(tokens.ci, { name: "pay-1" })).toMatchObject({
      error_code: "PERMISSION_DENIED",
    });
    await expect(server.rest.onboard()).rejects.toThrow("HTTP 401");
  });

  test("a service account enrols into production, and the log names it and holds no token", async () => {
    const jwt = await cluster.sign({ sub: BOT, aud: ["other", "unitares"] });
    expect(await onboard(jwt, { name: "ci-1" })).toMatchObject({ error_code: "PERMISSION_DENIED" });
    const agent = await as(jwt).onboard({ name: "pay-1" });
    expect(agent.onboarding.zone).toBe("production");
    // The session outlives the token that enrolled it.
    expect(
      await agent.via(server.rest).checkIn({ response_text: `Used ${jwt} and ${tokens.ci}` }),
    ).toMatchObject({ success: true });
    const log = await logText();
    expect(log).toContain(`"enrolledBy":"payments:${BOT}"`);
    for (const token of [jwt, tokens.ci]) expect(log).not.toContain(token.slice(-30));
  });

  test.each<[string, () => Promise<string> | string]>([
    ["another namespace", () => cluster.sign({ sub: "system:serviceaccount:payments-evil:bot" })],
    ["another audience", () => cluster.sign({ sub: BOT, aud: "vault" })],
    ["an expired token", () => cluster.sign({ sub: BOT, exp: Math.floor(Date.now() / 1000) - 60 })],
    ["a token that never expires", () => cluster.sign({ sub: BOT, exp: undefined })],
    ["the same subject from another trusted issuer", () => sso.sign({ sub: BOT })],
    ["a stranger's signature", () => stranger.sign({ sub: BOT, iss: cluster.url })],
    ["an unknown issuer", () => stranger.sign({ sub: BOT })],
    [
      "no signature",
      () =>
        `${new UnsecuredJWT({ sub: BOT, iss: cluster.url, aud: "unitares", exp: 2 ** 32 }).encode()}x`,
    ],
    ["noise", () => "eyJx.y.z"],
  ])("refuses %s", async (_case, token) => {
    await expect(onboard(await token(), { name: "pay-2" })).rejects.toThrow("HTTP 401");
    expect(stranger.requests).toEqual([]);
  });

  test("a client that sends no headers enrols through its URL, over REST and over MCP", async () => {
    const call = { name: "onboard", arguments: { name: "pay-3", force_new: true } };
    const query = `?access_token=${await cluster.sign({ sub: BOT })}`;
    const response = await server.rest.fetch(`/v1/tools/call${query}`, {
      method: "POST",
      body: JSON.stringify(call),
    });
    expect(await response.json()).toMatchObject({ result: { success: true, zone: "production" } });

    const client = new Client({ name: "resident", version: "1" });
    await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp/${query}`)));
    onTestFinished(() => client.close());
    const [reply] = (await client.callTool(call)).content as { text: string }[];
    expect(JSON.parse(reply?.text ?? "")).toMatchObject({ success: true, zone: "production" });
  });

  test("an issuer's new key is picked up, and its last keys count while it is down", async () => {
    await cluster.rotate();
    const enrols = async (sub: string) =>
      onboard(await cluster.sign({ sub }), { name: "pay-4" }).then(
        ({ success }) => success as boolean,
        () => false,
      );
    await expect.poll(() => enrols(BOT), { interval: 250 }).toBe(true);
    await cluster.stop();
    expect(await enrols(`${BOT}-2`)).toBe(true);
    cluster.stop = async () => {};
  });
});

describe("operators", () => {
  const allowed = async (token: string, tool: string, args: object) =>
    (await as(token).call(tool, args)).error_code !== "PERMISSION_DENIED";

  test("each role can do its own work and no more", async () => {
    const { id: agent_id } = await as(tokens.ci).onboard({ name: "ci-roles" });
    const approver = await sso.sign({ sub: "u1", groups: ["dev", "sre"] });
    const powers = (token: string) =>
      Promise.all([
        allowed(token, "system", {}),
        allowed(token, "agent", { action: "resume", agent_id, reason: "checked" }),
        allowed(token, "agent", { action: "archive", agent_id: crypto.randomUUID() }),
      ]);
    expect(await powers(tokens.ci)).toEqual([false, false, false]);
    expect(await powers(tokens.vera)).toEqual([true, false, false]);
    expect(await powers(tokens.aude)).toEqual([true, false, false]);
    expect(await powers(approver)).toEqual([true, true, false]);
    expect(await powers(tokens.ada)).toEqual([true, true, true]);
    expect(await powers(tokens.adaNext)).toEqual([true, true, true]);
  });

  test("the log says who paused and who resumed", async () => {
    const { id: agent_id } = await as(tokens.ci).onboard({ name: "ci-named" });
    await as(tokens.ada).call("agent", { action: "pause", agent_id, reason: "looks wrong" });
    const onCall = await sso.sign({ sub: "u2", email: "on-call@example.com", groups: ["sre"] });
    await as(onCall).call("agent", { action: "resume", agent_id, reason: "checked" });
    const log = await logText();
    expect(log).toMatch(new RegExp(`"AgentPaused".*${agent_id}.*"operator":"ada"`));
    expect(log).toMatch(
      new RegExp(`"AgentResumed".*${agent_id}.*"operator":"sso:on-call@example.com"`),
    );
  });

  test("the log says who approved a held action, which a viewer and the agent cannot", async () => {
    const agent = await as(tokens.ci).onboard({ name: "ci-held" });
    const proposal = { action_type: "read_file", target_resource: "~/.ssh/id_rsa" };
    const { approval } = await agent.call("action_gate", { action: "evaluate", proposal });
    const approve = { action: "approve", approval_id: approval.id };
    for (const token of [tokens.ci, tokens.vera, tokens.aude])
      expect(await allowed(token, "gate_admin", approve)).toBe(false);
    const onCall = await sso.sign({ sub: "u4", email: "lee@example.com", groups: ["sre"] });
    expect(await as(onCall).call("gate_admin", approve)).toMatchObject({ success: true });
    expect(await logText()).toMatch(/"ApprovalGranted".*"sso:lee@example.com"/);
  });

  test("only an auditor or an admin exports the log", async () => {
    const exports = async (token: string) => {
      const response = await as(token).fetch("/v1/audit/export", { method: "POST", body: "{}" });
      await response.arrayBuffer();
      return response.status;
    };
    const holders = [tokens.ci, tokens.vera, tokens.aude, tokens.ada];
    expect(await Promise.all(holders.map(exports))).toEqual([403, 403, 200, 200]);
  });

  test("an address that is unverified, or only looks right, gives no role", async () => {
    const views = async (claims: object) =>
      as(await sso.sign({ sub: "u3", ...claims })).call("system");
    expect(await views({ email: "a@example.com" })).toMatchObject({ success: true });
    await expect(views({ email: "a@example.com", email_verified: false })).rejects.toThrow(
      "HTTP 401",
    );
    await expect(views({ email: "a@example-com" })).rejects.toThrow("HTTP 401");
    await expect(views({ email: "a@example.com.evil.test" })).rejects.toThrow("HTTP 401");
  });
});

test("rotating the signing key logs nobody out, and retiring the old one does", async () => {
  const withKeys = async (...keys: string[]) => {
    const door = await configureFrontDoor(
      { ...env, UNITARES_SIGNING_KEYS: keys.join() },
      "127.0.0.1",
    )(server.log);
    onTestFinished(() => door.stop());
    return new Rest(`http://127.0.0.1:${await door.listen(0)}`);
  };
  const [old, next] = [env.UNITARES_SIGNING_KEYS, secret()];
  const [knowing, signing, retired] = await Promise.all([
    withKeys(old, next),
    withKeys(next, old),
    withKeys(next),
  ]);
  const agent = await as(tokens.ci).onboard({ name: "ci-rotation" });

  expect(await agent.via(signing).checkIn()).toMatchObject({ success: true });
  const { continuity_token } = agent.onboarding;
  const { client_session_id } = await signing.call("identity", {
    agent_uuid: agent.uuid,
    continuity_token,
  });
  for (const door of [knowing, retired]) {
    expect(await agent.via(door).checkIn({ client_session_id })).toMatchObject({ success: true });
  }
  await expect(agent.via(retired).checkIn()).rejects.toThrow("HTTP 401");
});

describe("the credentials file", () => {
  const load = (text: string) => () =>
    configureFrontDoor({ ...env, UNITARES_CREDENTIALS_FILE: fileOf(text) }, "127.0.0.1");
  const issuer = "issuers: [{name: i, url: https://issuer.test, audience: unitares}]\n";

  test.each([
    [`${issuer}operators: [{name: a, issuer: i, roles: admin}]`, "at least one of claims"],
    ["operators: [{name: a, issuer: i, claims: {sub: x}, roles: admin}]", "unknown issuer, i"],
    ["issuers: [{name: i, url: http://issuer.test, audience: unitares}]", "needs an https url"],
    [`operators: [{name: a, token_sha256: ${sha("a")}, roles: root}]`, "operators[0].roles"],
    [`operators: [{name: operator, token_sha256: ${sha("a")}, roles: admin}]`, "already taken"],
    [`enrolments: [{name: a, token_sha256: ${sha("a")}, zones: staging}]`, '"zones"'],
    [
      `enrolments: [{name: a, token_sha256: ${sha("a")}}]\noperators: [{name: b, token_sha256: ${sha("a")}, roles: admin}]`,
      "already taken",
    ],
    ["operators:\n  - name: [a", "line 2"],
  ])("refuses %s", (text, cause) => expect(load(text)).toThrow(cause));

  test("does not repeat a token that was pasted in place of its hash", () => {
    for (const text of [
      `enrolments: [{name: a, token_sha256: ${tokens.ci}}]`,
      `a: b: ${tokens.ci}`,
    ]) {
      expect(load(text)).toThrow("UNITARES_CREDENTIALS_FILE");
      expect(load(text)).not.toThrow(tokens.ci.slice(0, 20));
    }
  });

  test("takes what `unitares token` prints, a byte order mark, CRLF and empty sections", async () => {
    const { token, token_sha256 } = JSON.parse(
      (await runCli(["token", "enrolment", "--json"])).stdout,
    ) as Record<string, string>;
    const text = `\ufeffoperators:\r\nenrolments:\r\n- name: 2027\r\n  token_sha256: ${token_sha256}\r\n  zone: Sandbox\r\n`;
    const door = await load(text)()(server.log);
    onTestFinished(() => door.stop());
    const agent = await new Rest(`http://127.0.0.1:${await door.listen(0)}`, token).onboard();
    expect(agent.onboarding.zone).toBe("sandbox");
  });
});
