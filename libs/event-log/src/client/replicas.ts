import type { EventLog } from "../log/event-log.ts";
import { presenceSubject } from "../log/subjects.ts";
import { LEASE_MS, type Presence } from "../owner/ownership.ts";

/** Listens to every service's announcements. The function returned lists the replicas alive now. */
export function watchReplicas(log: EventLog, signal: AbortSignal): () => Presence[] {
  const heard = new Map<string, { presence: Presence; at: number }>();
  const forgetSilent = () => {
    for (const [id, { at }] of heard) if (performance.now() - at > LEASE_MS) heard.delete(id);
  };
  const subscription = log.nats.subscribe(presenceSubject("*"), {
    callback: (error, message) => {
      if (error) return;
      const presence = message.json<Presence>();
      if (!heard.has(presence.replica)) forgetSilent();
      if (presence.leaving) heard.delete(presence.replica);
      else heard.set(presence.replica, { presence, at: performance.now() });
    },
  });
  signal.addEventListener("abort", () => subscription.unsubscribe());
  return () => {
    forgetSilent();
    return [...heard.values()].map(({ presence }) => presence);
  };
}
