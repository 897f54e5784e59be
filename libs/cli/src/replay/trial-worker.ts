import { parentPort, workerData } from "node:worker_threads";
import type { TrialWork } from "@unitares/audit";
import { Commit } from "@unitares/event-log";
import { tryPolicyFile } from "./try-policy.ts";

const { policy, history } = workerData as TrialWork;

async function* commits() {
  for await (const batch of history) yield batch.map((stored) => new Commit(stored));
}

parentPort?.postMessage(await tryPolicyFile(policy, commits()));
