import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import suite from "../../../vitest.config.ts";

const tools = fileURLToPath(new URL("../../../.cache/deploy-tools/bin", import.meta.url));

/** These need the programs in tools.yaml, so they run apart from `pnpm test`. */
export default defineConfig({
  test: {
    ...suite.test,
    include: ["test/cluster/deploy/*.check.ts"],
    env: { ...suite.test?.env, PATH: [tools, process.env.PATH].join(delimiter) },
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
