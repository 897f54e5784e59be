import { wildcards } from "../features/wildcard.ts";
import { stricterZone } from "../identity/zone.ts";
import type { AgentRules, Policy } from "./policy.ts";

interface Named {
  readonly id: string;
  readonly name?: string | undefined;
}

/**
 * What a policy says of the last agent of a lineage, given from its root down. Wildcard entries
 * apply in the file's order, then each agent's own by name and by id; a later value replaces an
 * earlier one. So a subagent inherits what it is not given, and no entry loosens the zone.
 */
export function rulesForAgent(policy: Policy, ...lineage: readonly Named[]): AgentRules {
  const entries = Object.entries(policy.agents ?? {});
  const byWildcard = entries.filter(([key]) => {
    if (!/[*?[]/.test(key)) return false;
    const fits = wildcards([key]);
    return lineage.some(({ name = "" }) => fits(name));
  });
  const exact = lineage
    .flatMap(({ id, name }) => [name?.toLowerCase(), id])
    .flatMap((given) => entries.filter(([key]) => key.toLowerCase() === given));
  let merged: AgentRules = {};
  for (const [, rules] of [...byWildcard, ...exact]) {
    const [before, now] = [merged.governance_zone, rules.governance_zone];
    const limits = merged.limits &&
      rules.limits && { limits: { ...merged.limits, ...rules.limits } };
    const zone = before && now && { governance_zone: stricterZone(before, now) };
    merged = { ...merged, ...rules, ...limits, ...zone };
  }
  return merged;
}
