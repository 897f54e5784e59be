import { randomUUID } from "node:crypto";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installHooks } from "@unitares/claude-code";
import { hostSession, PROJECT } from "../../integrations/hook-host.ts";
import { millis, type Suite, times } from "../suite.ts";
import { BARE_NODE, launchTimesMs } from "../support/process-times.ts";
import { startProduct } from "../support/product.ts";

const TARGET = 2;
const file = (turn: number) => `${PROJECT}/src/part-${turn}.ts`;
const megabyte = "const total = price * count;\n".repeat(36_000);

const cases = [
  [
    "Before a shell command",
    "PreToolUse",
    "Bash",
    (turn: number) => ({ command: `npx tsc && npm test -- ${file(turn)} | tail` }),
  ],
  ["After a read", "PostToolUse", "Read", (turn: number) => ({ file_path: file(turn) })],
  [
    "Before writing 1 MB",
    "PreToolUse",
    "Write",
    (turn: number) => ({ file_path: file(turn), content: megabyte }),
  ],
] as const;

export const hookSuite: Suite = {
  name: "hook",
  about: "the whole Claude Code hook process, with its durable decision, against an empty Node",
  async run({ quick }) {
    await using product = await startProduct({ UNITARES_GATE_PROFILE: "coding-agent" });
    await using home = await mkdtempDisposable(join(tmpdir(), "unitares-bench-"));
    const settingsFile = join(home.path, "settings.json");
    installHooks(
      { home: home.path, settingsFile },
      { addressFile: join(product.dataDir, "address") },
    );

    const launches = cases.map(([, hook_event_name, tool_name, inputOf]) => {
      const { session_id, cwd, commandOf } = hostSession(settingsFile);
      const event = { session_id, cwd, hook_event_name, tool_name };
      const input = (turn: number) =>
        JSON.stringify({ ...event, tool_input: inputOf(turn), tool_use_id: randomUUID() });
      return { command: commandOf(hook_event_name), input, prints: /^\{\}$/ };
    });
    const [bare = 0, ...measured] = await launchTimesMs(quick ? 9 : 100, [BARE_NODE, ...launches]);
    return measured.map((ms, at) => ({
      what: cases[at]?.[0] ?? "",
      measured: `${millis(ms)} (${times(ms / bare)})`,
      baseline: `${millis(bare)} node -e 0`,
      target: `${TARGET}x`,
      met: ms <= TARGET * bare,
    }));
  },
};
