import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.ts";

/** These need Chromium, so they run apart from `pnpm test`. */
export default defineConfig({
  test: {
    ...suite.test,
    include: ["test/browser/*.check.ts"],
    globalSetup: [suite.test?.globalSetup ?? [], "./test/browser/support/build.ts"].flat(),
    maxWorkers: 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
