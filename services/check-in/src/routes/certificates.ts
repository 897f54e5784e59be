import {
  CERTIFICATE_KEYS_PATH,
  certificateKeys,
  REVOCATIONS_PATH,
  type Revocation,
  revocations,
} from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import type { Call } from "../calls/call.ts";
import { callFor } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";

export const certificateRoutes: Routes = (app, door) => {
  // Whoever is shown a certificate needs these, and has no credential of ours.
  app.get(CERTIFICATE_KEYS_PATH, async () => ({ keys: await ask(door.log, certificateKeys, {}) }));

  app.get(REVOCATIONS_PATH, async (request) => {
    const call = await callFor(door, request);
    const as_of = new Date().toISOString();
    const lists = door.log.allPartitions.map((partition) => revokedIn(call, partition));
    return { as_of, revoked: (await Promise.all(lists)).flat() };
  });
};

async function revokedIn(call: Call, partition: number): Promise<Revocation[]> {
  const all: Revocation[] = [];
  for (let from: number | null = 0; from !== null; ) {
    const page: { revoked: Revocation[]; next: number | null } = await call.askOwner(
      revocations,
      { key: "", partition },
      { from },
    );
    all.push(...page.revoked);
    from = page.next;
  }
  return all;
}
