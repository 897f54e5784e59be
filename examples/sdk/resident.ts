// First run: put DiskWatch in the server's UNITARES_RESIDENTS, and set UNITARES_FIRST_RUN=1.
import { statfs } from "node:fs/promises";
import { Resident } from "@unitares/sdk";

const resident = new Resident<{ freePercent: number }>({
  name: "DiskWatch",
  persistent: true,
  refuseFreshOnboard: true,
  cycleTimeoutMs: 60_000,
  logFile: "disk-watch.log",
  async cycle({ loadState, saveState }) {
    const { bavail, blocks } = await statfs(".");
    const freePercent = Math.round((100 * bavail) / blocks);
    if (freePercent === (await loadState()).freePercent) return;
    await saveState({ freePercent });
    return { summary: `The disk is ${freePercent}% free`, complexity: 0.2, confidence: 0.9 };
  },
  onCheckIn: ({ action }, { summary }) => console.log(`${summary}: ${action}`),
});

await resident.runForever({ intervalMs: 60_000 });
