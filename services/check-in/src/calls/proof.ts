import { agentProfile, needsTokenToResume } from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import { agentIdOf, parseAgentName } from "../access/agent-id.ts";
import type { Enrolment, Principal } from "../access/credentials.ts";
import type { Session } from "../access/sessions.ts";
import type { Door } from "./door.ts";

/** Whatever a caller has shown to say which agent it is. */
export interface Proof {
  readonly sessionId?: string;
  readonly continuityToken?: string;
  readonly uuid?: string;
}

/** The usual case, which needs nobody's help. */
export function signedSession({ sessions }: Door, proof: Proof): Session | undefined {
  const { sessionId, continuityToken } = proof;
  const session = sessionId ? sessions.fromSessionId(sessionId) : undefined;
  return session ?? (continuityToken ? sessions.fromContinuityToken(continuityToken) : undefined);
}

export function anchorSecret({ sessions }: Door, enrolment: Enrolment, anchor: string): string {
  return sessions.derivedSecret("anchor", enrolment.name, anchor);
}

/** Outside the strict zones an agent may also act with its UUID, or with the anchor that it chose. */
export async function unsignedSession(
  door: Door,
  { enrolment }: Principal,
  { sessionId, uuid: named }: Proof,
): Promise<Session | undefined> {
  if (!enrolment) return undefined;
  const anchored = sessionId && anchorSecret(door, enrolment, sessionId);
  for (const uuid of [anchored, named && parseAgentName(named)?.secret]) {
    if (!uuid) continue;
    const agent = agentIdOf(uuid);
    const partition = door.log.partitionOf(agent);
    const profile = await ask(door.log, agentProfile, { agent }, { partition });
    if (profile && !needsTokenToResume(profile.zone)) return { agent, uuid, epoch: profile.epoch };
  }
  return undefined;
}
