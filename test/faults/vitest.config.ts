import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.ts";

/** These take the whole machine, so they run apart from `pnpm test`, on servers of their own. */
export default defineConfig({
  test: {
    ...suite.test,
    globalSetup: [],
    include: ["test/faults/*.check.ts"],
    testTimeout: 600_000,
  },
});
