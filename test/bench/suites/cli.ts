import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { millis, type Suite, times } from "../suite.ts";
import { BARE_NODE, launchTimesMs } from "../support/process-times.ts";
import { startProduct } from "../support/product.ts";

const ROOT = join(import.meta.dirname, "../../..");
const entries = { packaged: "bin/unitares.js", "from a checkout": "libs/cli/src/main.ts" };

export const cliSuite: Suite = {
  name: "cli",
  about: "plain commands from start to exit, against an empty Node",
  async run({ quick }) {
    await promisify(execFile)(process.execPath, [join(ROOT, "deploy/package/bundle.ts")]);
    await using product = await startProduct();
    await product.onboard(quick ? 200 : 1000);
    const at = `--url ${product.server.url} --data-dir "${product.dataDir}"`;
    const launches = Object.entries(entries).flatMap(([form, entry]) => {
      const unitares = `"${process.execPath}" "${join(ROOT, entry)}"`;
      return [
        { what: `--help, ${form}`, command: `${unitares} --help`, prints: /^Usage/ },
        { what: `status, ${form}`, command: `${unitares} status ${at}`, prints: /policy/ },
        {
          what: `Listing 200 agents, ${form}`,
          command: `${unitares} call agent action=list limit=200 ${at}`,
          prints: /agent-\d/,
        },
      ];
    });
    const [bare = 0, ...measured] = await launchTimesMs(quick ? 5 : 30, [BARE_NODE, ...launches]);
    return measured.map((ms, index) => ({
      what: launches[index]?.what ?? "",
      measured: `${millis(ms)} (${times(ms / bare)})`,
      baseline: `${millis(bare)} node -e 0`,
    }));
  },
};
