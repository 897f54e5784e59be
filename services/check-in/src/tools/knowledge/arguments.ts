import {
  type ArgumentsOf,
  canonicalTags,
  type DiscoveryFilter,
  type DiscoveryType,
  type knowledgeTool,
  maskSecrets,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { badArgument, type Refused, refused } from "../../calls/refused.ts";

export type Arguments = ArgumentsOf<typeof knowledgeTool>;

const DISCOVERY_ID = /^d-[0-9a-f]{20}$/;

export function isDiscoveryId(text: string): boolean {
  return DISCOVERY_ID.test(text);
}

/** An id becomes an event's key, so nothing else is let through as one. */
export function discoveryIdIn(field: string, given: string | undefined): string {
  if (!given) throw badArgument(field, "is required");
  if (!isDiscoveryId(given)) throw noSuchDiscovery(given);
  return given;
}

export function noSuchDiscovery(id: string): Refused {
  return refused("NOT_FOUND", `No discovery has the id ${id}.`);
}

export function typeIn({ discovery_type: type }: Arguments): DiscoveryType | undefined {
  return type === "bug" ? "bug_found" : type;
}

export function tagsIn({ tags }: Arguments): string[] | undefined {
  return tags && canonicalTags(tags.map(maskSecrets));
}

export function filterIn(args: Arguments, call: Call): DiscoveryFilter {
  return {
    tags: tagsIn(args),
    type: typeIn(args),
    severity: args.severity,
    status: args.status,
    author: args.agent_id ? call.agentNamed("agent_id", args.agent_id) : undefined,
    includeRetired: args.include_archived,
  };
}
