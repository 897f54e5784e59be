import {
  type DataOf,
  FLEET,
  GateConfigured,
  type GateDeployment,
  PolicyApplied,
  PolicyFileLoaded,
  PolicySubmitted,
  PolicyUnchanged,
  zones,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  evolve,
  type NewEvent,
  type ReadonlyState,
  type Rule,
} from "@unitares/event-log";
import { changeVerdictSettings } from "../../verdict/settings.ts";
import {
  type AppliedPolicy,
  compilePolicy,
  type GatePolicy,
  NO_DEPLOYMENT,
  NO_POLICY,
} from "./compile.ts";

const applied = defineTable<AppliedPolicy>("gate-policy");
const deployments = defineTable<GateDeployment>("gate-deployment");
const loadedFiles = defineTable<string>("gate-policy-file");

const compiled = new WeakMap<ReadonlyState, GatePolicy>();

export const deploymentOf = (state: ReadonlyState) => state.get(deployments, "") ?? NO_DEPLOYMENT;
export const loadedFileDigest = (state: ReadonlyState) => state.get(loadedFiles, "");

/** The policy in force, compiled when it is first needed. */
export function gatePolicy(state: ReadonlyState): GatePolicy {
  const current = state.get(applied, "") ?? NO_POLICY;
  const deployment = deploymentOf(state);
  const known = compiled.get(state);
  if (known?.policy === current.policy && known.deployment === deployment) return known;
  const fresh = compilePolicy(current, deployment);
  compiled.set(state, fresh);
  return fresh;
}

function application(
  { digest, policy }: DataOf<typeof PolicySubmitted>,
  operator: string,
  state: ReadonlyState,
): NewEvent {
  const current = state.get(applied, "") ?? NO_POLICY;
  if (current.digest === digest)
    return answer(PolicyUnchanged, { version: current.version, digest }, FLEET);
  return answer(PolicyApplied, { version: current.version + 1, digest, policy, operator }, FLEET);
}

export const policyRules: readonly Rule[] = [
  decide(PolicySubmitted, ({ data, by }, state) => [
    application(data, by?.operator ?? "operator", state),
  ]),
  decide(PolicyFileLoaded, ({ data }, state) => [application(data, "UNITARES_POLICY_FILE", state)]),

  evolve(PolicyFileLoaded, ({ data }, state) => state.set(loadedFiles, "", data.digest)),
  evolve(GateConfigured, ({ data }, state) => state.set(deployments, "", data)),
  evolve(PolicyApplied, ({ data: { version, digest, policy } }, state) => {
    state.set(applied, "", { version, digest, policy });
    changeVerdictSettings(state, {
      version: String(version),
      observedZones: zones.filter((zone) => policy.governance_zones?.[zone]?.mode === "observe"),
      coherence: policy.coherence ?? "legacy",
    });
  }),
];
