import { AgentOnboarded, maskSecrets, OnboardingRequested } from "@unitares/contracts";
import { LRUCache } from "lru-cache";
import { agentIdOf } from "../access/agent-id.ts";
import type { Principal } from "../access/credentials.ts";
import { Call } from "./call.ts";
import type { Door } from "./door.ts";
import { Refused, refused } from "./refused.ts";

/**
 * Identities for runs that never onboard, such as a trace. The secret is derived from the
 * credential and the run, so every replica arrives at the same agent, and it is told to nobody.
 */
export class DerivedAgents {
  readonly #door: Door;
  readonly #source: string;
  /** Only saves asking again. */
  readonly #onboarded = new LRUCache<string, Promise<void>>({ max: 100_000 });

  constructor(door: Door, source: string) {
    this.#door = door;
    this.#source = source;
  }

  /** A call as the run's agent, which is onboarded first if it is new. */
  async callAs(
    { key, name }: { readonly key: string; readonly name: string },
    principal: Principal,
  ): Promise<Call> {
    const { enrolment } = principal;
    if (!enrolment) throw refused("PERMISSION_DENIED", "This needs an enrolment credential.");
    if (!enrolment.mayClaim(name)) {
      throw refused("PERMISSION_DENIED", `This credential may not onboard the name ${name}.`);
    }
    const uuid = this.#door.sessions.derivedSecret(
      this.#source,
      enrolment.name,
      enrolment.zone,
      key,
    );
    const agent = agentIdOf(uuid);
    const onboarded = this.#onboarded.get(agent) ?? this.#onboard(agent, name, { enrolment });
    this.#onboarded.set(agent, onboarded);
    await onboarded;
    // It stays at the first epoch, so revoking its sessions shuts it out for good.
    return new Call(this.#door, { principal, session: { agent, uuid, epoch: 0 } });
  }

  async #onboard(agent: string, name: string, principal: Required<Pick<Principal, "enrolment">>) {
    const { zone, name: enrolledBy } = principal.enrolment;
    const profile = { name: maskSecrets(name), clientHint: this.#source, zone, enrolledBy };
    try {
      const call = new Call(this.#door, { principal });
      await call.submit(
        OnboardingRequested,
        agent,
        { ...profile, anchored: false },
        AgentOnboarded,
      );
    } catch (error) {
      // Another replica, or this one before a restart, was first.
      if (error instanceof Refused && error.refusal.code === "CONFLICT") return;
      this.#onboarded.delete(agent);
      throw error;
    }
  }
}
