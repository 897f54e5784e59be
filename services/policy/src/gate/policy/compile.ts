import {
  type ActionRules,
  type GateDeployment,
  type GateFinding,
  type GateLimits,
  type GateProfile,
  type Grant,
  type Policy,
  type PolicyCondition,
  type Safeguard,
  wildcards,
  type Zone,
  zoneNeedsCertificate,
  zones,
} from "@unitares/contracts";
import { reachabilityFindings } from "../checks/reachability.ts";
import type { CodingSettings } from "../coding/places.ts";
import { type Condition, compileCondition } from "./conditions.ts";

/** Raise it with any change that gives another decision for the same proposal. */
const RULES_VERSION = "1";

export interface ZoneRules {
  readonly allow: number;
  readonly deny: number;
  readonly needsCertificate: boolean;
  readonly observes: boolean;
  readonly auditLevel: "minimal" | "standard" | "full";
}

export const ZONE_FLOORS = {
  development: { allow: 0.5, deny: 0.3 },
  staging: { allow: 0.7, deny: 0.3 },
  production: { allow: 0.75, deny: 0.35 },
  sandbox: { allow: 0.85, deny: 0.45 },
} as const;

export type Limits = GateLimits &
  Required<Pick<GateLimits, "actions_per_minute" | "repeats" | "watch_drift">>;

/** A coding agent reads a hundred files and then edits a dozen, and neither is an incident. */
const PROFILE_LIMITS: Readonly<Record<GateProfile, Limits>> = {
  general: { actions_per_minute: 60, repeats: 5, watch_drift: true },
  "coding-agent": { actions_per_minute: 3000, repeats: 0, watch_drift: false },
};

export interface AppliedPolicy {
  /** 0 until a policy is applied. */
  readonly version: number;
  readonly digest: string | null;
  readonly policy: Policy;
}

type Compiled<Rule> = Rule & { readonly holds: Condition };

/** A policy with everything worked out that does not depend on the proposal. */
export interface GatePolicy extends AppliedPolicy {
  readonly deployment: GateDeployment;
  /** What each decision names. */
  readonly label: string;
  readonly profile: GateProfile;
  readonly coding: CodingSettings;
  readonly zones: Readonly<Record<Zone, ZoneRules>>;
  readonly limits: Limits;
  readonly actions: ReadonlyMap<
    string,
    ActionRules & { readonly unreachable: readonly GateFinding[] }
  >;
  readonly isSensitive: (target: string) => boolean;
  readonly safeguards: readonly Compiled<Safeguard>[] | undefined;
  readonly ethicalRules: readonly Compiled<PolicyCondition>[];
  readonly grants: readonly (Grant & {
    covers: (agent: readonly string[], target: string) => boolean;
  })[];
  readonly approvalMs: number;
}

export const NO_POLICY: AppliedPolicy = { version: 0, digest: null, policy: {} };
export const NO_DEPLOYMENT: GateDeployment = { protectedPaths: [], governorPorts: [] };

function zoneRules(zone: Zone, policy: Policy): ZoneRules {
  const {
    allow_threshold = 0,
    deny_threshold = 0,
    mode,
    audit_level = "standard",
  } = policy.governance_zones?.[zone] ?? {};
  const floor = ZONE_FLOORS[zone];
  return {
    allow: Math.max(floor.allow, allow_threshold),
    deny: Math.max(floor.deny, deny_threshold),
    needsCertificate: zoneNeedsCertificate(policy, zone),
    observes: mode === "observe",
    auditLevel: audit_level,
  };
}

export function compilePolicy(applied: AppliedPolicy, deployment = NO_DEPLOYMENT): GatePolicy {
  const { policy, version } = applied;
  const profile = policy.profile ?? deployment.profile ?? "general";
  const compiled = <Rule extends PolicyCondition>(rule: Rule) => ({
    ...rule,
    holds: compileCondition(rule.when),
  });
  const actions = Object.entries(policy.actions ?? {}).map(
    ([type, rules]) =>
      [type, { ...rules, unreachable: reachabilityFindings(rules.reachability) }] as const,
  );
  return {
    ...applied,
    deployment,
    label: version === 0 ? RULES_VERSION : `${RULES_VERSION}/${version}`,
    profile,
    coding: {
      workspaces: policy.workspaces ?? [],
      protectedPaths: [...deployment.protectedPaths, ...(policy.protected_paths ?? [])],
      governorPorts: deployment.governorPorts,
    },
    zones: Object.fromEntries(zones.map((zone) => [zone, zoneRules(zone, policy)])) as Record<
      Zone,
      ZoneRules
    >,
    limits: { ...PROFILE_LIMITS[profile], ...policy.limits },
    actions: new Map(actions),
    isSensitive: wildcards(policy.sensitive_targets ?? []),
    safeguards: policy.safeguards?.map(compiled),
    ethicalRules: policy.ethical_rules?.map(compiled) ?? [],
    grants: (policy.grants ?? []).map((grant) => {
      const [isAgent, isTarget] = [
        wildcards(grant.agents ?? ["*"]),
        wildcards(grant.targets ?? ["*"]),
      ];
      return { ...grant, covers: (agent, target) => agent.some(isAgent) && isTarget(target) };
    }),
    approvalMs: Math.round((policy.approval_minutes ?? 10) * 60_000),
  };
}
