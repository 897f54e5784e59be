import { defineConfig } from "vitest/config";
import suite from "../../../vitest.config.ts";

/** These need Kubernetes' own programs, so they run apart from `pnpm test`. */
export default defineConfig({
  test: {
    ...suite.test,
    include: ["test/cluster/deploy/*.check.ts"],
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
