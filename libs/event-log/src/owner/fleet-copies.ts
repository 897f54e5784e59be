import { eventTypes, ownerQuery, type ServiceName } from "@unitares/contracts";
import { ask } from "../client/queries.ts";
import { type FleetEvent, fleetEventCount } from "../decider/fleet-events.ts";
import { NewerFormatError } from "../log/errors.ts";
import type { EventLog } from "../log/event-log.ts";
import { sharingRuns } from "../log/sharing-runs.ts";
import type { Owner } from "./owner.ts";

export const fleetEventQuery = (service: ServiceName) =>
  ownerQuery<{ number: number }, FleetEvent | null>(service, "fleet-event");

/** Answered once the partition has copied everything that partition 0 held when it was asked. */
export const fleetSyncQuery = (service: ServiceName) =>
  ownerQuery<null, null>(service, "fleet-sync");

export function writesFleetEvents(service: ServiceName): boolean {
  return eventTypes.values().some(({ fleet, writer }) => fleet && writer === service);
}

/**
 * Returns a function that copies the fleet events that this partition lacks. Calls take turns and
 * each copy is folded before the next is fetched, so with the fence none is written twice.
 */
export function fleetCopier(log: EventLog, service: ServiceName, owner: Owner) {
  const copyMissing = async () => {
    for (;;) {
      const number = (await owner.read(fleetEventCount)) + 1;
      const event = await ask(log, fleetEventQuery(service), { number }, { partition: 0 });
      if (!event) return;
      const type = eventTypes.get(event.type);
      if (!type || event.v > type.version) throw new NewerFormatError(event);
      await owner.record({ ...type, version: event.v }, event.key, event.data, number);
    }
  };
  return sharingRuns(copyMissing);
}
