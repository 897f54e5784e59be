import { configDefaults, defineConfig } from "vitest/config";
import { SummaryReporter } from "./libs/testing/src/summary-reporter.ts";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    exclude: [...configDefaults.exclude, "**/{.cache,.unitares,dist}/**"],
    globalSetup: "./libs/testing/src/global-setup.ts",
    reporters: ["default", new SummaryReporter()],
    env: { UNITARES_LOG_LEVEL: process.env.UNITARES_LOG_LEVEL ?? "silent" },
    // Most files start real servers, which need cores too.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
