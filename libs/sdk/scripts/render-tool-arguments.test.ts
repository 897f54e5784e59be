import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderToolArguments, TOOL_ARGUMENTS_FILE } from "./render-tool-arguments.ts";

test("the SDK's argument types match the tool declarations", () => {
  const committed = readFileSync(TOOL_ARGUMENTS_FILE, "utf8");
  expect(committed, "A tool has changed. Run `pnpm generate:sdk`.").toBe(renderToolArguments());
});
