import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { type Page, pages, parsePage, ROOT } from "./pages.ts";

const SOURCE_PATH = /^(?:libs|services|deploy|test|examples|docs)\/[\w./-]*$/;
/** Made by a command, and not in a fresh clone. */
const MADE = /\/(?:dist|\.env)$/;

function brokenLinks({ path, links, anchors }: Page): string[] {
  return links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [file = "", anchor] = link.split("#");
    if (!file) return !anchors.includes(anchor ?? "");
    const target = join(dirname(path), file);
    if (!existsSync(join(ROOT, target))) return true;
    return anchor !== undefined && !parsePage(target).anchors.includes(anchor);
  });
}

test.for(pages)("the links and paths in $path lead somewhere", (page) => {
  const paths = page.spans.filter((span) => SOURCE_PATH.test(span) && !MADE.test(span));
  const missing = paths.filter((path) => !existsSync(join(ROOT, path)));
  expect([...brokenLinks(page), ...missing]).toEqual([]);
});

test("a missing file or heading is found", () => {
  const links = ["#here", "#gone", "api.md#retries", "api.md#gone", "gone.md"];
  const page = parsePage("docs/new.md", `# Here\n${links.map((to) => `[a](${to})`).join(" ")}`);
  expect(brokenLinks(page)).toEqual(["#gone", "api.md#gone", "gone.md"]);
});

test("the README links to every page", () => {
  const linked = parsePage("README.md").links.map((link) => link.split("#")[0]);
  expect(pages.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual([
    "README.md",
  ]);
});
