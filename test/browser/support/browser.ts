import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { newLink } from "../../dashboard/session.ts";
import type { Rest } from "../../support/rest.ts";

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM_PATH || found;
  if (!path) throw new Error("These tests need chromium on PATH, or its path in CHROMIUM_PATH.");
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** One browser for a file. Each page has its own cookies, and fails its test on a script error or a breach of the content security policy. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function newPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 1360, height: 860 },
      ...options,
    });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (message) => {
      const isFault =
        message.type() === "error" && !message.text().startsWith("Failed to load resource");
      if (isFault) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return Object.assign(page, { faults });
  }

  async function signIn(operator: Rest, path = "", options?: BrowserContextOptions) {
    const page = await newPage({ baseURL: `${operator.url}/dashboard/`, ...options });
    await page.goto((await newLink(operator)).replace("/#", `/${path}#`));
    await page.getByText("Live", { exact: true }).waitFor();
    return page;
  }

  return { newPage, signIn };
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export function goTo(page: Page, section: string): Promise<void> {
  return page.getByRole("navigation").getByRole("link", { name: section }).click();
}

export function shows(within: Locator, text: string | RegExp) {
  return expect.poll(async () => (await within.allInnerTexts()).join("\n")).toMatch(text);
}

/** Presses an action's button, gives a reason and confirms. */
export async function act(within: Page | Locator, label: string, reason: string): Promise<void> {
  const opener = button(within, label);
  await opener.click();
  const dialog = opener.page().getByRole("dialog");
  await dialog.getByLabel("Reason").fill(reason);
  await button(dialog, label).click();
  await dialog.waitFor({ state: "detached" });
}

export async function downloaded(
  page: Page,
  label: string,
): Promise<{ path: string; text: string }> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  const path = await download.path();
  return { path, text: await readFile(path, "utf8") };
}
