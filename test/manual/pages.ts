import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import { type MarkedToken, marked, type Tokens } from "marked";

export const ROOT = join(import.meta.dirname, "../..");

export interface Page {
  readonly path: string;
  readonly anchors: string[];
  readonly links: string[];
  /** Inline code. */
  readonly spans: string[];
  readonly shellBlocks: { readonly heading: string; readonly text: string }[];
  readonly tables: Tokens.Table[];
}

export function parsePage(path: string, markdown = readFileSync(join(ROOT, path), "utf8")): Page {
  const page: Page = { path, anchors: [], links: [], spans: [], shellBlocks: [], tables: [] };
  const slugger = new GithubSlugger();
  let heading = "";
  void marked.walkTokens(marked.lexer(markdown), (any) => {
    const token = any as MarkedToken;
    if (token.type === "heading") {
      heading = token.text;
      page.anchors.push(slugger.slug(heading));
    } else if (token.type === "link" || token.type === "image") page.links.push(token.href);
    else if (token.type === "codespan") page.spans.push(token.text);
    else if (token.type === "table") page.tables.push(token);
    else if (token.type === "code" && /^(?:sh|bash|shell)$/.test(token.lang ?? ""))
      page.shellBlocks.push({ heading, text: token.text });
  });
  return page;
}

export const pages = globSync(["*.md", "docs/*.md"], { cwd: ROOT })
  .sort()
  .map((path) => parsePage(path));

/** The inline code in the first column of a page's tables: what the page is a reference for. */
export function entriesOf({ tables }: Page): string[] {
  return tables
    .flatMap(({ rows }) => rows.flatMap(([first]) => first?.tokens ?? []))
    .flatMap((token) => (token.type === "codespan" ? [(token as Tokens.Codespan).text] : []));
}
