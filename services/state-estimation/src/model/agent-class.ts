import type { Eis } from "./eisv.ts";

export type AgentClass =
  "embodied" | "engaged_ephemeral" | "ephemeral" | "resident_persistent" | "default";

/** Where healthy agents of a class sit, and how far from there they range. */
export type ClassProfile = { readonly centre: Eis; readonly radius: number };

const PROFILES: ReadonlyMap<string, ClassProfile> = new Map<AgentClass, ClassProfile>([
  ["embodied", { centre: { E: 0.3159, I: 0.7824, S: 0.2104 }, radius: 0.1635 }],
  ["engaged_ephemeral", { centre: { E: 0.7685, I: 0.6918, S: 0.3536 }, radius: 0.2952 }],
  ["ephemeral", { centre: { E: 0.7032, I: 0.7995, S: 0.1898 }, radius: 0.0857 }],
  ["resident_persistent", { centre: { E: 0.7804, I: 0.6855, S: 0.2185 }, radius: 0.1237 }],
  ["default", { centre: { E: 0.7264, I: 0.7934, S: 0.2364 }, radius: 0.2018 }],
]);
const UNMEASURED: ClassProfile = { centre: { E: 0.6, I: 0.7, S: 0 }, radius: 1.8 };

/** How far above its setpoint the ODE's entropy comes to rest. */
const RESTING_ENTROPY = 0.091;

export function classifyAgent(tags: readonly string[]): AgentClass {
  if (tags.includes("embodied")) return "embodied";
  if (tags.includes("engaged_ephemeral")) return "engaged_ephemeral";
  if (tags.includes("ephemeral")) return "ephemeral";
  const resident = tags.includes("persistent") && tags.includes("autonomous");
  return resident ? "resident_persistent" : "default";
}

export function classProfile(agentClass: string): ClassProfile {
  return PROFILES.get(agentClass) ?? UNMEASURED;
}

export function entropySetpoint(agentClass: string): number {
  return Math.max(0, classProfile(agentClass).centre.S - RESTING_ENTROPY);
}
