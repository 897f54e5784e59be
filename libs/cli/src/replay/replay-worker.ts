import { parentPort, workerData } from "node:worker_threads";
import { openBundle } from "@unitares/audit-bundle";
import { confirmShares, type ShareMessage, type ShareWork } from "./confirm-shares.ts";

const { path, shares } = workerData as ShareWork;
const post = (message: ShareMessage) => parentPort?.postMessage(message);
post(await confirmShares(await openBundle(path), shares, post));
