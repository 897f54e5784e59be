import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory, testDatabase } from "@unitares/testing";
import { expect, onTestFinished, test } from "vitest";
import { runCli, spawnCli } from "../support/cli.ts";
import { Rest } from "../support/rest.ts";
import { button, region, shows, useBrowser } from "./support/browser.ts";

const { newPage } = useBrowser();

test("from the link that start prints, through a restart, to signing out", async () => {
  const dataDir = temporaryDirectory();
  const env = { UNITARES_DASHBOARD_DIR: "", DATABASE_URL: (await testDatabase()).url };
  const start = async (port: string) => {
    const server = spawnCli(["start", "--port", port, "--data-dir", dataDir], env);
    const stop = async () => {
      server.child.kill("SIGINT");
      await server.exited;
    };
    onTestFinished(stop);
    await expect.poll(() => server.output.stdout, { timeout: 90_000 }).toContain("Ctrl-C");
    return { stop, link: new URL(/http\S+#sign-in=\S+/.exec(server.output.stdout)?.[0] ?? "") };
  };
  const { link, stop } = await start("0");
  const page = await newPage();
  const main = page.getByRole("main");
  await page.goto(link.href);
  await shows(main, `claude mcp add --transport http unitares ${link.origin}/mcp/`);
  expect(page.url()).toBe(`${link.origin}/dashboard/`);

  const agent = await new Rest(link.origin).onboard({ name: "first" });
  await shows(region(page, "Agents"), /first\s+New/);

  const colleague = await newPage();
  await colleague.goto(link.href);
  await shows(colleague.getByRole("alert"), "used already");
  // A shared address survives the sign-in.
  await colleague.goto(`${link.origin}/dashboard/agents/${agent.id}`);
  await shows(colleague.getByRole("main"), "unitares dashboard");
  await colleague.goto((await runCli(["dashboard", "--data-dir", dataDir])).stdout.trim());
  await shows(colleague.getByRole("heading", { level: 1 }), "first");

  await stop();
  await shows(main, /connection is lost[\s\S]*first/);
  await start(link.port);
  await agent.checkIn();
  await shows(region(page, "Agents"), /first\s+Healthy/);
  await page.getByText("connection is lost").waitFor({ state: "detached" });

  await button(page, "Sign out").click();
  await shows(main, "Sign in to unitares");
  const token = readFileSync(join(dataDir, "operator-token"), "utf8").trim();
  const { events } = await new Rest(link.origin, token).call("audit", {
    action: "events",
    types: ["OperatorSignedIn", "OperatorSignedOut"],
  });
  expect(events).toHaveLength(3);
});
