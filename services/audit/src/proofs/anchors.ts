import { asciiJson, readCheckpoint } from "@unitares/audit-bundle";
import { type AnchorReply, partitionCheckpoint } from "@unitares/contracts";
import { ask, type EventLog, pause } from "@unitares/event-log";
import { raiseAlarm } from "@unitares/telemetry";
import type { AuditSettings } from "../settings.ts";

const PUSH_TIMEOUT_MS = 15_000;
const RETRY_SECONDS = 60;

/** A fresh checkpoint from every partition's owner. */
export async function takeAnchor(
  log: EventLog,
  { signers }: AuditSettings,
  asAnchor: boolean,
): Promise<AnchorReply> {
  const answers = await Promise.all(
    log.allPartitions.map((partition) =>
      ask(log, partitionCheckpoint, { asAnchor }, { partition }),
    ),
  );
  const checkpoints = answers.flatMap((answer) => ("note" in answer ? answer.note : []));
  const keys = signers.map(({ key }) => key);
  return {
    anchor: checkpoints.length === answers.length ? { format: 1, keys, checkpoints } : null,
    partitions: answers.map((answer, partition) => {
      if ("declined" in answer)
        return { partition, size: null, root: null, alarm: answer.declined };
      const { size = null, root = null } = readCheckpoint(answer.note) ?? {};
      return { partition, size, root, alarm: null };
    }),
  };
}

/** Sends an anchor outside now and on schedule, even if it is unchanged, so that silence means trouble. */
export async function pushAnchors(log: EventLog, settings: AuditSettings, signal: AbortSignal) {
  const { url, token, seconds } = settings.push;
  while (url && !signal.aborted) {
    let wait = seconds;
    try {
      const { anchor } = await takeAnchor(log, settings, true);
      if (!anchor) throw new Error("The service refuses to sign.");
      const response = await fetch(url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: asciiJson(anchor),
        redirect: "error",
        signal: AbortSignal.any([signal, AbortSignal.timeout(PUSH_TIMEOUT_MS)]),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The receiver answered ${response.status}.`);
    } catch (err) {
      if (!signal.aborted) raiseAlarm("anchor_push_failed", "An anchor was not delivered", { err });
      wait = Math.min(seconds, RETRY_SECONDS);
    }
    await pause(wait * 1000, signal);
  }
}
