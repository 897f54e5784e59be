import { randomUUID } from "node:crypto";
import {
  AgentOnboarded,
  type ArgumentsOf,
  type DataOf,
  identityTool,
  maskSecrets,
  needsTokenToResume,
  OnboardingRequested,
  onboardTool,
  ResumeRequested,
  residentTags,
  SessionResumed,
  stricterZone,
} from "@unitares/contracts";
import { agentIdOf, parseAgentName } from "../access/agent-id.ts";
import type { Enrolment } from "../access/credentials.ts";
import type { Call } from "../calls/call.ts";
import { handle } from "../calls/handler.ts";
import { anchorSecret, signedSession } from "../calls/proof.ts";
import { badArgument, refused } from "../calls/refused.ts";

type Minting = Omit<ArgumentsOf<typeof onboardTool>, "orchestrated">;

/** Shorter keys could be guessed by another holder of the same enrolment credential. */
const STRICT_KEY_LENGTH = 22;

export const onboard = handle(onboardTool, (args, call) => {
  if (args.force_new) return mint(args, call);
  const session = signedSession(call.door, call.proof);
  if (session) return resume(call, session.uuid, session.epoch);
  return mint(args, call, args.orchestrated ? call.proof.sessionId : undefined);
});

export const identity = handle(identityTool, (args, call) => {
  if (args.force_new) return mint(args, call);
  const signed = signedSession(call.door, call.proof);
  if (args.agent_uuid) {
    const secret = parseAgentName(args.agent_uuid)?.secret;
    if (!secret) throw badArgument("agent_uuid", "must be the uuid that onboard returned");
    const byToken = signedSession(call.door, { continuityToken: args.continuity_token });
    return resume(call, secret, [byToken, signed].find((proof) => proof?.uuid === secret)?.epoch);
  }
  if (call.session) return resume(call, call.session.uuid, signed?.epoch);
  // A proof that fails must not quietly become a new identity.
  if (call.proof.sessionId || args.continuity_token) call.requireSession();
  return mint(args, call);
});

async function resume(call: Call, uuid: string, tokenEpoch: number | undefined) {
  const { data } = await call.submit(
    ResumeRequested,
    agentIdOf(uuid),
    { tokenEpoch },
    SessionResumed,
  );
  return sessionReply(call, uuid, data, tokenEpoch === undefined ? "agent_uuid" : "signed_proof");
}

async function mint(args: Minting, call: Call, anchor?: string) {
  const { enrolment } = call.principal;
  if (!enrolment) throw refused("PERMISSION_DENIED", "Onboarding needs an enrolment credential.");
  if (args.name && !enrolment.mayClaim(args.name)) {
    throw refused("PERMISSION_DENIED", `This credential may not onboard the name ${args.name}.`);
  }
  const zone = stricterZone(enrolment.zone, args.zone ?? enrolment.zone);
  if (needsTokenToResume(zone)) refuseGuessableIdentity(call, zone, anchor);

  const parent =
    args.parent_agent_id && !anchor ? provenParent(call, args.parent_agent_id) : undefined;
  const uuid = anchor
    ? anchorSecret(call.door, enrolment, anchor)
    : drawSecret(call, enrolment, parent?.id);
  const text = (value?: string) => (value ? maskSecrets(value) : undefined);
  const request = {
    name: args.name || undefined,
    modelType: text(args.model_type),
    clientHint: text(args.client_hint),
    spawnReason: text(args.spawn_reason),
    zone,
    enrolledBy: enrolment.name,
    parent,
    anchored: anchor !== undefined,
  };
  const answer = await call.submit(
    OnboardingRequested,
    agentIdOf(uuid),
    request,
    AgentOnboarded,
    SessionResumed,
  );
  if (answer.type === "SessionResumed") return sessionReply(call, uuid, answer.data, "anchor");

  const { data } = answer;
  const lostParent = args.parent_agent_id && !data.parent;
  return {
    ...sessionReply(call, uuid, { ...data, epoch: 0 }, "minted"),
    parent_agent_id: data.parent ?? null,
    resident_registration: registrationReply(data),
    ...(lostParent && {
      warnings: ["parent_agent_id was not recorded: no such agent, or an anchored onboarding."],
    }),
  };
}

function refuseGuessableIdentity(call: Call, zone: string, anchor: string | undefined): void {
  if (anchor) {
    throw refused(
      "PERMISSION_DENIED",
      `The ${zone} zone does not accept caller-chosen session anchors.`,
    );
  }
  if (call.idempotencyKey && call.idempotencyKey.length < STRICT_KEY_LENGTH) {
    const needs = `must be random and at least ${STRICT_KEY_LENGTH} characters to onboard in the ${zone} zone`;
    throw badArgument("idempotency_key", needs);
  }
}

/** A public id is no proof: anyone can see it, and a lineage shares budgets and standing. */
function provenParent(call: Call, claimed: string): { id: string; epoch?: number } {
  const named = parseAgentName(claimed);
  if (named?.secret) return { id: named.id };
  const shown = signedSession(call.door, { sessionId: claimed, continuityToken: claimed });
  const session = shown ?? (named?.id === call.session?.agent ? call.session : undefined);
  if (session) return { id: session.agent, epoch: session.epoch };
  const message = "parent_agent_id must be the parent's uuid, session id or continuity token.";
  throw refused(named ? "PERMISSION_DENIED" : "PARAMETER_ERROR", message);
}

/** A child is redrawn until it lands in its parent's partition. A retry draws the same secret. */
function drawSecret({ door, idempotencyKey }: Call, enrolment: Enrolment, parent?: string): string {
  for (let draw = 0; ; draw++) {
    const uuid = idempotencyKey
      ? door.sessions.derivedSecret("retry", enrolment.name, idempotencyKey, draw)
      : randomUUID();
    if (!parent || door.log.partitionOf(agentIdOf(uuid)) === door.log.partitionOf(parent))
      return uuid;
  }
}

function sessionReply(
  { door }: Call,
  uuid: string,
  { name, zone, tags, epoch }: DataOf<typeof SessionResumed>,
  source: "minted" | "anchor" | "agent_uuid" | "signed_proof",
) {
  const session = { agent: agentIdOf(uuid), uuid, epoch };
  return {
    uuid,
    agent_uuid: uuid,
    agent_id: session.agent,
    client_session_id: door.sessions.sessionId(session),
    continuity_token: door.sessions.continuityToken(session),
    continuity_token_supported: true,
    is_new: source === "minted",
    display_name: name ?? null,
    label: name ?? null,
    zone,
    tags,
    session_resolution_source: source,
    identity_assurance: { caller_proven: true },
    welcome: "Pass client_session_id on every call. Keep uuid secret; others know you by agent_id.",
  };
}

function registrationReply({ registration, name, tags }: DataOf<typeof AgentOnboarded>) {
  const detail =
    registration === "registered"
      ? "This name is on the roster, so the agent is never archived for being idle."
      : `To make a resident, add ${name ?? "its name"} to UNITARES_RESIDENTS on the server and onboard again.`;
  return {
    status: registration,
    requested_name: name ?? null,
    granted_tags: tags,
    required_tags: residentTags,
    roster_env: "UNITARES_RESIDENTS",
    detail,
  };
}
