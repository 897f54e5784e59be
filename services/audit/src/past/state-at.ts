import {
  agentEstimate,
  agentProfile,
  agentStanding,
  type OwnerQuery,
  type PastState,
} from "@unitares/contracts";
import type { Owner, OwnerAnswer, ReadonlyState } from "@unitares/event-log";
import { type Archive, foldAgent } from "@unitares/replay";
import type { Service } from "@unitares/service";

const ASKED = new Set([agentProfile, agentStanding, agentEstimate].map(({ service }) => service));

/** Puts to the services the very questions that they answer live, with their state as it then was. */
export async function stateAt(
  archive: Archive,
  services: readonly Service[],
  { agent, at }: { agent: string; at: number },
): Promise<PastState | null> {
  const deciders = services.filter(({ name }) => ASKED.has(name)).map(({ decider }) => decider);
  using held = new DisposableStack();
  const states = await foldAgent(archive, deciders, { agent, at }, held);

  function ask<Output>(query: OwnerQuery<{ agent: string }, Output>): Promise<Output> {
    const state = states.get(query.service) as ReadonlyState;
    const answers = services.flatMap((service) => service.answers);
    const { answer } = answers.find((each) => each.query === query) as OwnerAnswer;
    const then: Pick<Owner, "read"> = { read: async (view) => view(state) };
    return answer({ agent } as never, then as Owner) as Promise<Output>;
  }

  const profile = await ask(agentProfile);
  if (!profile) return null;
  return { profile, standing: await ask(agentStanding), estimate: await ask(agentEstimate) };
}
