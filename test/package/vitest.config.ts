import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.ts";

/** These pack and install, and need npm, git and the registry, so they run apart from `pnpm test`. */
export default defineConfig({
  test: {
    ...suite.test,
    include: ["test/package/*.check.ts"],
    testTimeout: 120_000,
    hookTimeout: 480_000,
  },
});
