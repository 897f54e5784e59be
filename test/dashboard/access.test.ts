import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckedProof } from "@unitares/contracts";
import { temporaryDirectory } from "@unitares/testing";
import { describe, expect, test } from "vitest";
import { checkProof } from "../../services/check-in/src/routes/dashboard/proof.ts";
import { runCli } from "../support/cli.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { tokenOf, withOperators } from "./operators.ts";
import { API, newLink, redeem, Session } from "./session.ts";

const outer = temporaryDirectory();
const built = join(outer, "built");
mkdirSync(join(built, "assets"), { recursive: true });
writeFileSync(join(built, "index.html"), "<title>the page</title>");
writeFileSync(join(built, "assets", "app.js"), "// the script");
writeFileSync(join(outer, "private.txt"), "not for the web");

const server = useServer({
  env: { UNITARES_DASHBOARD_DIR: built, ...withOperators({ vera: "viewer", ana: "approver" }) },
});
const signIn = (name: string) => Session.of(new Rest(server.url, tokenOf(name)));

describe("a link", () => {
  test("comes from the command, and only for an operator", async () => {
    const { stdout } = await runCli(["dashboard", "--data-dir", server.dataDir]);
    expect(stdout).toMatch(`${server.url}/dashboard/#sign-in=`);
    expect((await redeem(server.url, stdout.trim())).status).toBe(200);

    const agent = await server.rest.onboard();
    const session = await signIn("ana");
    for (const headers of [{}, { "x-session-id": agent.session }, session.headers] as Record<
      string,
      string
    >[]) {
      expect((await server.rest.fetch(`${API}/links`, { method: "POST", headers })).status).toBe(
        403,
      );
    }
  });

  test("works once, even when opened five times at once", async () => {
    const link = await newLink(server.operator);
    const responses = await Promise.all(Array.from({ length: 5 }, () => redeem(server.url, link)));
    expect(responses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
      200, 409, 409, 409, 409,
    ]);
  });

  test("cannot be edited, cut short or swapped for a cookie", async () => {
    const link = await newLink(new Rest(server.url, tokenOf("vera")));
    const [body = "", signature] = link.split("=")[1]?.split(".") ?? [];
    const promoted = Buffer.from(
      Buffer.from(body, "base64url").toString().replace("viewer", "admin"),
    );
    const session = await signIn("vera");
    for (const bad of [
      `=${promoted.toString("base64url")}.${signature}`,
      link.slice(0, -1),
      session.cookie,
      "",
    ]) {
      expect((await redeem(server.url, bad)).status).toBe(401);
    }
  });

  test("sets a cookie that no script reads and no other site sends", async () => {
    const origin = server.url.replace("http:", "https:");
    const response = await redeem(server.url, await newLink(server.operator), { origin });
    const attributes = response.headers.get("set-cookie")?.split("; ");
    expect(attributes).toEqual(
      expect.arrayContaining(["HttpOnly", "SameSite=Strict", "Secure", `Path=${API}`]),
    );
  });
});

describe("a session", () => {
  const read = { name: "fleetCounts" };

  test("needs both its cookie and its own page key, on every route", async () => {
    const [session, other] = await Promise.all([signIn("ana"), signIn("ana")]);
    const routes = [
      ["/session"],
      ["/changes"],
      ["/read", read],
      ["/tool", { name: "system" }],
      ["/proof", {}],
      ["/sign-out", {}],
    ] as const;
    const halves: Record<string, string>[] = [
      { cookie: "" },
      { "x-dashboard-key": "" },
      { "x-dashboard-key": other.key },
    ];
    for (const [path, body] of routes) {
      for (const half of halves)
        expect((await session.fetch(path, body, half)).status, path).toBe(401);
    }
    expect((await session.fetch("/read", read)).status).toBe(200);
    expect(
      (await session.fetch("/read", read, { origin: "https://elsewhere.example" })).status,
    ).toBe(403);
  });

  test("has its operator's roles, and the log names who acted", async () => {
    const [vera, ana, agent] = await Promise.all([
      signIn("vera"),
      signIn("ana"),
      server.rest.onboard(),
    ]);
    expect(await (await ana.fetch("/session")).json()).toMatchObject({
      operator: "ana",
      roles: ["viewer", "approver"],
    });
    const pause = { action: "pause", agent_id: agent.id, reason: "Checking" };
    expect(await vera.call("agent", pause)).toMatchObject({ error_code: "PERMISSION_DENIED" });
    expect(await ana.call("agent", { ...pause, action: "revoke" })).toMatchObject({
      error_code: "PERMISSION_DENIED",
    });
    expect(await ana.call("agent", pause)).toMatchObject({ success: true });
    const { events } = await vera.read("history", {
      agent: agent.id,
      types: ["AgentPaused"],
      limit: 5,
    });
    expect(events.map(({ data }: Reply) => data.operator)).toEqual(["ana"]);
  });

  test("hears the log move, until signing out ends it for good", async () => {
    const link = await newLink(server.operator);
    const response = await redeem(server.url, link);
    const session = await Session.from(server.url, response);
    const beats: string[] = [];
    const stream = (await session.fetch("/changes")).body?.pipeThrough(new TextDecoderStream());
    const ended = stream?.pipeTo(new WritableStream({ write: (beat) => void beats.push(beat) }));
    await expect.poll(() => beats[0]).toMatch(/^data: \[\d+\]\n\n/);
    await server.rest.onboard();
    await expect.poll(() => new Set(beats).size).toBeGreaterThan(1);

    await session.fetch("/sign-out", {});
    await ended;
    expect((await session.fetch("/read", read)).status).toBe(401);
    expect((await redeem(server.url, link)).status).toBe(409);
  });

  test.each([
    ["constructor", {}, 404, "no read named"],
    ["fleetRows", { limit: 5000 }, 400, "limit"],
    ["fleetRows", { sort: "id; drop table" }, 400, "sort"],
    ["history", { agent: "a", limit: 1, cursor: "x" }, 400, "cursor"],
  ])("refuses the read %s with %j", async (name, args, status, cause) => {
    const response = await (await signIn("vera")).fetch("/read", { name, arguments: args });
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  });
});

test("a proof holds for the event as it was recorded, under the server's key, and for nothing else", async () => {
  const agent = await server.rest.onboard({ name: "proved" });
  const [{ id }] = (await agent.call("history", { types: ["AgentOnboarded"] })).events;
  const proof = (await (
    await (await signIn("vera")).fetch("/proof", { id })
  ).json()) as CheckedProof;
  const { keys } = (await (await server.rest.fetch("/v1/audit/key")).json()) as Reply;
  expect(proof).toMatchObject({ included: true, signedBy: keys });
  expect(
    checkProof({ ...proof, leaf: proof.leaf.replace("proved", "forged") }, keys).included,
  ).toBe(false);
  const checkpoint = proof.checkpoint.replace(`\n${proof.size}\n`, `\n${proof.size + 1}\n`);
  expect(checkProof({ ...proof, checkpoint }, keys).signedBy).toEqual([]);
});

describe("the files", () => {
  test("every page's address gives the app, uncached and under a strict policy", async () => {
    for (const path of ["/dashboard", "/dashboard/", "/dashboard/agents/any?x=1"]) {
      const response = await server.rest.fetch(path);
      expect(await response.text()).toContain("the page");
      expect(response.headers.get("cache-control")).toBe("no-store");
      expect(response.headers.get("content-security-policy")).toMatch(
        /^default-src 'none'; (?!.*unsafe).*frame-ancestors 'none'/,
      );
    }
  });

  test("assets are cached, and nothing else is served", async () => {
    const script = await server.rest.fetch("/dashboard/assets/app.js");
    expect([await script.text(), script.headers.get("cache-control")]).toEqual([
      "// the script",
      expect.stringContaining("immutable"),
    ]);
    for (const path of [
      "/dashboard/assets/gone.js",
      "/dashboard/assets/..%2f..%2fprivate.txt",
      `${API}/gone`,
    ]) {
      expect((await server.rest.fetch(path)).ok, path).toBe(false);
    }
  });
});
