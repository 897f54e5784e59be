import { AxeBuilder } from "@axe-core/playwright";
import { readAnchor } from "@unitares/audit-bundle";
import { BUILT_DASHBOARD } from "@unitares/dashboard";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { tokenOf, withOperators } from "../dashboard/operators.ts";
import { runCli } from "../support/cli.ts";
import { type Reply, Rest } from "../support/rest.ts";
import { useServer } from "../support/server.ts";
import { act, button, downloaded, goTo, region, shows, useBrowser } from "./support/browser.ts";

const server = useServer({
  env: {
    UNITARES_DASHBOARD_DIR: BUILT_DASHBOARD,
    ...withOperators({ vera: "viewer", ana: "approver" }),
  },
});
const { signIn } = useBrowser();
const as = (name: string) => new Rest(server.url, tokenOf(name));
const ids: Record<string, string> = {};

const latest = async (agent_id: string | undefined, type: string): Promise<Reply> =>
  (await server.operator.call("history", { agent_id, types: [type] })).events[0];
const listed = (page: Page) => region(page, "Agents").locator("td > a:first-child").allInnerTexts();
const follow = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name }).first().click();

beforeAll(async () => {
  const { stdout } = await runCli(["demo", "--json", "--data-dir", server.dataDir]);
  for (const { name, agent_id } of JSON.parse(stdout)) ids[name] = agent_id;
});

describe("the demo fills every page, and axe finds no fault", () => {
  const tour: readonly [step: (page: Page) => Promise<unknown>, shown: string | RegExp][] = [
    [(page) => goTo(page, "Fleet"), /2 held actions · 1 to review · 2 stopped[\s\S]*heartbeat/],
    [
      (page) => follow(page, "stuck-in-a-loop"),
      /Guides and pauses[\s\S]*Agent paused[\s\S]*Brier score/,
    ],
    [(page) => goTo(page, "Approvals"), /SECRET_READ[\s\S]*Scope compliance/],
    [(page) => button(page, "Budgets").click(), /Spent[\s\S]*12 of 12/],
    [
      (page) => goTo(page, "Reviews").then(() => button(page, "All").click()),
      /Resolved[\s\S]*Your turn/,
    ],
    [(page) => follow(page, "Half of my ranking"), /Disagrees[\s\S]*Agrees/],
    [(page) => goTo(page, "Knowledge"), "Retry with jitter"],
    [(page) => follow(page, "The billing export times out"), /Answered by/],
    [(page) => goTo(page, "Audit"), "Operator signed in"],
    [(page) => follow(page, "Operator signed in"), "How it came about"],
    [(page) => goTo(page, "System"), /8 of 8[\s\S]*state-estimation\s+Running/],
    [(page) => goTo(page, "Fleet").then(() => button(page, "Halt the fleet").click()), "heartbeat"],
  ];

  test.each([
    ["light, on a desk", { colorScheme: "light" }],
    ["dark, on a phone", { colorScheme: "dark", viewport: { width: 375, height: 740 } }],
  ] as const)("%s", async (_, options) => {
    const page = await signIn(server.operator, "", options);
    const elsewhere: string[] = [];
    page.on(
      "request",
      (request) => request.url().startsWith(server.url) || elsewhere.push(request.url()),
    );
    for (const [step, shown] of tour) {
      await step(page);
      await shows(page.getByRole("main"), shown);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"], preload: false })
        .analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, page.url()).toEqual([]);
      expect
        .soft(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url())
        .toBe(true);
    }
    expect(elsewhere).toEqual([]);
  });
});

test("the table is searched, filtered and sorted, by keyboard too, and its address keeps the view", async () => {
  const page = await signIn(as("vera"));
  await page.getByTitle("Show this lineage").first().click();
  await button(page, "Agent").click();
  await expect.poll(() => listed(page)).toEqual(["doc-writer", "steady-builder", "test-runner"]);
  await page.keyboard.press("/");
  await page.keyboard.type("RUN");
  await expect.poll(() => listed(page)).toEqual(["test-runner"]);
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(["test-runner"]);

  await page.getByLabel("Zone").selectOption("sandbox");
  await button(page, "Clear the filters").click();
  await page.getByRole("button", { name: /^Guided/ }).click();
  await expect.poll(() => listed(page)).toEqual(["release-manager"]);

  await page.keyboard.type("gk");
  await shows(page.getByRole("main"), "Retry with jitter");
  await page.keyboard.type("jjjk");
  await page.keyboard.press("Enter");
  await shows(page.getByRole("article"), "Retry with jitter");
});

test("a viewer can act on nothing, and the chosen theme is kept", async () => {
  const page = await signIn(as("vera"));
  for (const label of ["Halt the fleet", "Resume"])
    expect(await button(page, label).first().isDisabled()).toBe(true);
  await button(page, "Switch to the light theme").click();
  await button(page, "Switch to the dark theme").click();
  await page.reload();
  await expect
    .poll(() => page.evaluate("getComputedStyle(document.body).backgroundColor"))
    .toBe("rgb(13, 14, 18)");
});

test("an agent is resumed, paused, suspended and reinstated, each in the operator's name", async () => {
  const page = await signIn(as("ana"));
  const stuck = region(page, "Needs attention")
    .getByRole("listitem")
    .filter({ hasText: "stuck-in-a-loop" });
  await act(stuck, "Resume", "The database is back");
  await stuck.waitFor({ state: "detached" });
  await follow(page, "stuck-in-a-loop");
  for (const label of ["Pause", "Suspend", "Reinstate"]) await act(page, label, `Why I ${label}`);
  await shows(page.getByRole("main"), /Why I Pause.\s+Stopped .* Only an operator/);
  const reasons = {
    AgentResumed: "The database is back",
    AgentPaused: "Why I Pause",
    AgentSuspended: "Why I Suspend",
    AgentReinstated: "Why I Reinstate",
  };
  for (const [type, reason] of Object.entries(reasons)) {
    expect((await latest(ids["stuck-in-a-loop"], type)).data).toMatchObject({
      operator: "ana",
      reason: expect.stringContaining(reason),
    });
  }
});

test("an approval lets the action through, and a ruling that comes second is refused", async () => {
  const agent = await server.rest.onboard({ name: "asker" });
  const propose = (target_resource: string) =>
    agent.call("action_gate", { proposal: { action_type: "read_file", target_resource } });
  const [first, second] = [await propose("~/.ssh/id_ed25519"), await propose("~/.aws/credentials")];
  const page = await signIn(as("ana"), `approvals?id=${first.approval.id}`);
  await act(page, "Approve", "It needs the key");
  expect(await propose("~/.ssh/id_ed25519")).toMatchObject({ may_proceed: true });
  await shows(region(page, "The action"), /Used[\s\S]*ana/);

  await follow(page, ".aws/credentials");
  await shows(region(page, "The action"), ".aws/credentials");
  await button(page, "Approve").click();
  await server.operator.call("gate_admin", { action: "deny", approval_id: second.approval.id });
  await shows(region(page, "The action"), "Denied");
  await page.getByLabel("Reason").fill("Too late");
  await page.keyboard.press("Enter");
  await shows(page.getByRole("dialog").getByRole("alert"), /denied/);
  await page.keyboard.press("Escape");

  await follow(page, "billing-database");
  await shows(region(page, "The action"), "billing-database");
  await act(page, "Deny", "Not today");
  expect((await latest(ids["release-manager"], "ApprovalDenied")).data).toMatchObject({
    operator: "ana",
    reason: "Not today",
  });
});

test("a halt stops the fleet, and shows on every page until it is lifted", async () => {
  const agent = await server.rest.onboard();
  const page = await signIn(as("ana"));
  await act(page, "Halt the fleet", "An incident");
  expect(await agent.checkIn()).toMatchObject({ success: false });
  await goTo(page, "System");
  await shows(page.getByRole("alert"), /halted. An incident \(ana/);
  await act(page, "Lift the halt", "It is over");
  expect(await agent.checkIn()).toMatchObject({ success: true });
});

test("a ruling resumes the agent under the operator's conditions", async () => {
  const page = await signIn(as("ana"));
  await follow(page, "Rule");
  await button(page, "Approve").click();
  await page.getByLabel("Conditions").fill("Set risk to 0.5\n\n Run the tests first ");
  await page.getByLabel("Reason").fill("The cause is found");
  await page.keyboard.press("Enter");
  await shows(page.getByRole("main"), /ana operator[\s\S]*Resolved/);
  expect((await latest(ids.overconfident, "AgentResumed")).data).toMatchObject({
    by: "operator",
    conditions: ["Set risk to 0.5", "Run the tests first"],
  });
});

test("knowledge is paged, and found despite a misspelling", async () => {
  const store = (_: unknown, index: number) =>
    server.operator.call("knowledge", { action: "store", summary: `Filler ${index}` });
  await Promise.all(Array.from({ length: 25 }, store));
  const page = await signIn(as("vera"), "knowledge");
  await button(page, "Show more").click();
  await expect.poll(() => region(page, "Discoveries").getByRole("link").count()).toBe(30);
  await page.getByRole("searchbox").fill("jiter");
  await expect
    .poll(() => region(page, "Discoveries").getByRole("link").allInnerTexts())
    .toEqual([expect.stringContaining("Retry with jitter")]);
});

test("a pause is found in the log, explained, proved and seen as it was", async () => {
  const page = await signIn(as("vera"), "audit");
  await page.getByLabel("Find an agent").fill("overconf");
  await page.getByRole("button", { name: /^overconfident/ }).click();
  await page.getByLabel("Event type").selectOption("AgentPaused");
  await expect.poll(() => region(page, "Events").getByRole("listitem").count()).toBe(1);
  await follow(page, "Agent paused");
  await shows(
    region(page, "How it came about"),
    /Check-in received[\s\S]*State estimated[\s\S]*Claimed 0.90/,
  );
  await button(page, "Check the proof").click();
  await shows(region(page, "Proof"), "The proof holds");
  await follow(page, "The agent at this time");
  await shows(page.getByRole("main"), /Stopped[\s\S]*Claimed 0.90/);

  await button(page, "Anchor").click();
  const { path } = await downloaded(page, "Download the anchor");
  expect((await readAnchor(path)).checkpoints).toHaveLength(1);
});

test("a policy can be applied only as it was tried", async () => {
  const page = await signIn(server.operator, "audit?view=policy");
  const editor = page.getByRole("textbox", { name: "Policy" });
  await editor.fill("actoins: {}");
  await button(page, "Try it against history").click();
  await shows(page.getByRole("alert"), "actoins");

  const policy = "actions:\n  read_file:\n    human_approval: true\n";
  await editor.fill(policy);
  await button(page, "Try it against history").click();
  await shows(region(page, "What would change"), /Allow\s+to\s+Require human review/);
  await editor.fill("{}");
  await button(page, "Apply").waitFor({ state: "detached" });
  await editor.fill(policy);
  await button(page, "Apply").click();
  await button(page.getByRole("dialog"), "Apply").click();
  await shows(region(page, "Policy"), "Version 1 is in force");
});
