import { BUILT_DASHBOARD } from "@unitares/dashboard";
import { loopbackServer } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { inParallel } from "../bench/support/load.ts";
import { API } from "../dashboard/session.ts";
import { useServer } from "../support/server.ts";
import { downloaded, region, shows, useBrowser } from "./support/browser.ts";

const server = useServer({ env: { UNITARES_DASHBOARD_DIR: BUILT_DASHBOARD } });
const { signIn } = useBrowser();

const MARKUP = `<img id=planted src=x onerror=alert(1)></title>[a](javascript:alert(1))${"W".repeat(100)}`;

test("an agent's markup is shown as text on every page, and breaks no layout", async () => {
  const agent = await server.rest.onboard({ name: MARKUP, model_type: MARKUP });
  await agent.checkIn({ response_text: MARKUP });
  const proposal = {
    action_type: "read_file",
    target_resource: "~/.ssh/id_rsa\u202Etxt.eton",
    description: MARKUP,
  };
  await agent.call("action_gate", { proposal });
  const review = await agent.call("request_review", {
    issue_description: MARKUP,
    root_cause: MARKUP,
    proposed_conditions: [MARKUP],
  });
  const { discovery_id } = await agent.call("knowledge", {
    action: "store",
    summary: MARKUP,
    details: MARKUP,
  });
  const { events } = await agent.call("history", { types: ["CheckInReceived"] });

  const page = await signIn(server.operator, "", { viewport: { width: 375, height: 740 } });
  const paths = [
    "",
    `agents/${agent.id}`,
    "reviews",
    `reviews/${review.session_id}`,
    "knowledge",
    `knowledge/${discovery_id}`,
    "audit",
    `audit/${events[0].id}`,
    "approvals",
  ];
  for (const path of paths) {
    await page.goto(path);
    await shows(page.getByRole("main"), "<img id=planted src=x onerror=alert(1)>");
    expect(await page.locator("#planted, a[href^=javascript]").count()).toBe(0);
    expect.soft(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(375);
  }
  await shows(region(page, "The action"), "id_rsa\\u{202e}txt.eton");
});

test("the content security policy stops markup that did get in", async () => {
  const page = await signIn(server.operator);
  await expect(page.evaluate("document.body.innerHTML = '<b>x</b>'")).rejects.toThrow(
    "TrustedHTML",
  );
  const neighbour = await loopbackServer(() => ({ status: 200 }));
  onTestFinished(() => neighbour.stop());
  await expect(page.evaluate(`fetch("${neighbour.url}", { mode: "no-cors" })`)).rejects.toThrow(
    "Failed to fetch",
  );
  expect(neighbour.requests).toEqual([]);
  await expect.poll(() => page.faults.join()).toContain("connect-src");
  page.faults.length = 0;
});

test("a page on another port of the same host can neither act as the operator nor frame the dashboard", async () => {
  const agent = await server.rest.onboard();
  const page = await signIn(server.operator);
  const body = JSON.stringify({
    name: "agent",
    arguments: { action: "pause", agent_id: agent.id, reason: "Forged" },
  });
  const html = `<iframe src="${server.url}/dashboard/"></iframe>`;
  const neighbour = await loopbackServer(() => ({
    status: 200,
    headers: { "content-type": "text/html" },
    body: html,
  }));
  onTestFinished(() => neighbour.stop());
  const other = await page.context().newPage();
  await other.goto(`${neighbour.url}${API}/anything`);
  expect(other.frames()[1]?.url()).toMatch(/^chrome-error:/);

  const target = `${server.url}${API}/tool`;
  const forge = (init: object) =>
    other.evaluate(
      `fetch("${target}", ${JSON.stringify({ method: "POST", credentials: "include", body, ...init })}).then(() => {}, () => {})`,
    );
  await forge({ mode: "no-cors" });
  await forge({ headers: { "x-dashboard-key": "guess" } });
  // The browser hands the cookie to every port, so the cookie alone must open nothing.
  const cookie = neighbour.requests[0]?.headers.cookie ?? "";
  expect(cookie).toMatch(/^unitares-/);
  expect((await fetch(target, { method: "POST", headers: { cookie }, body })).status).toBe(401);
  expect(await agent.checkIn()).toMatchObject({ success: true });
});

test("a large fleet scrolls to its end with few rows drawn, and exports whole with no formula", async () => {
  const formulas = ['=HYPERLINK("x","y")', "+1", "-1", "@SUM(A1)", "=1\n+2", "＝1"];
  for (const name of formulas) await server.rest.onboard({ name, zone: "staging" });
  await inParallel(300, 32, (index) =>
    server.rest.onboard({ name: `bulk-${1000 + index}`, zone: "staging" }),
  );
  const page = await signIn(server.operator, "?q=bulk&sort=name");
  const table = region(page, "Agents");
  await shows(table, "bulk-1000");
  await page.keyboard.press("End");
  await shows(table, "bulk-1299");
  expect(await table.getByRole("row").count()).toBeLessThan(60);

  await page.goto("?zone=staging");
  const { text } = await downloaded(page, "Export CSV");
  expect(new Set(text.match(/bulk-\d+/g)).size).toBe(300);
  expect(text.split("\r\n")).toHaveLength(1 + formulas.length + 300);
  for (const name of formulas) expect(text).toContain(`,"'${name.replaceAll('"', '""')}",`);
});
