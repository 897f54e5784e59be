import { accessTo, failureReply, isOperatorRole } from "@unitares/contracts";
import { RequestTooLargeError, UnavailableError } from "@unitares/event-log";
import { startStep, tally } from "@unitares/telemetry";
import type { Principal } from "../access/credentials.ts";
import type { UnknownKey } from "../input/coerce.ts";
import { nearest, warningFor } from "../input/parse-input.ts";
import { Call, type CallOptions } from "./call.ts";
import type { Entry } from "./catalog.ts";
import type { Door } from "./door.ts";
import { NOT_OFFERED } from "./not-offered.ts";
import { type Proof, signedSession, unsignedSession } from "./proof.ts";
import { Outage, Refused, refused, UnauthorizedError } from "./refused.ts";

/** What the transport knows about a request, apart from its arguments. */
export interface Origin {
  readonly principal: Principal;
  readonly sessionId?: string;
  readonly idempotencyKey?: string;
  readonly traceparent?: string;
}

export type ToolResult = { readonly success: boolean } & Record<string, unknown>;

const countCall = tally("unitares_tool_calls", "Tool calls, by tool and by result", [
  "tool",
  "result",
]);

/** Runs a tool for any transport. Refusals are results; only faults and outages are thrown. */
export async function dispatch(
  door: Door,
  name: string,
  input: Record<string, unknown>,
  origin: Origin,
): Promise<ToolResult> {
  const entry = door.catalog.find(name);
  const tool = entry?.handler.tool.name ?? "unknown";
  const step = startStep(`check-in ${tool}`, origin.traceparent);
  const unknownKeys: UnknownKey[] = [];
  let outcome = "fault";
  let result: ToolResult;
  try {
    if (!entry) throw unknownTool(door, name, input, origin);
    if (!origin.principal.operator) door.requester.refuseIfOverloaded();
    const traced = { ...origin, traceparent: step?.traceparent };
    result = { success: true, ...(await run(door, entry, input, traced, unknownKeys)) };
    outcome = "ok";
  } catch (error) {
    if (error instanceof UnavailableError) {
      const details = entry?.handler.tool.whenUnavailable?.(input.action ?? undefined);
      throw details ? new Outage(error, details) : error;
    }
    const failure =
      error instanceof RequestTooLargeError ? refused("PARAMETER_ERROR", error.message) : error;
    if (!(failure instanceof Refused)) throw error;
    result = { ...invalidDetails(entry, failure), ...failureReply(failure.refusal) };
    outcome = failure.refusal.code;
  } finally {
    step?.end();
    countCall(tool, outcome);
  }
  return withWarnings(
    result,
    unknownKeys.filter(({ path }) => !entry?.ignored.has(path)),
  );
}

/** Authenticates a request and counts it against its agent's rate. Routes that are not tools use it too. */
export async function beginCall(
  door: Door,
  options: Omit<CallOptions, "session"> & { readonly proof: Proof },
): Promise<Call> {
  const { principal, proof, idempotency, traceparent } = options;
  let session = signedSession(door, proof);
  if (!session && (proof.sessionId || proof.uuid)) {
    session = await unsignedSession(door, principal, proof);
  }
  if (!session && !principal.enrolment && !principal.operator) throw new UnauthorizedError();
  const wait = session && door.rateLimit.secondsToWait(session.agent);
  if (wait !== undefined) {
    const message = `Over the limit of ${door.settings.callsPerMinute} calls a minute. Wait ${wait} s.`;
    throw refused("RATE_LIMIT_EXCEEDED", message, { retry_after_seconds: wait });
  }
  return new Call(door, { principal, proof, idempotency, traceparent, session });
}

async function run(
  door: Door,
  { handler, alias, parse }: Entry,
  input: Record<string, unknown>,
  origin: Origin,
  unknownKeys: UnknownKey[],
) {
  const { tool } = handler;
  const args = parse(alias?.preset ? { ...input, ...alias.preset } : input, unknownKeys);
  const access = accessTo(tool, args.action);
  // Where only an agent may act, its secret given as `agent_id` can only mean itself.
  const actingAs =
    access === "agent" && typeof input.agent_id === "string" ? input.agent_id : undefined;
  const proof = {
    sessionId: args.client_session_id || origin.sessionId,
    continuityToken: args.continuity_token,
    uuid: args.agent_uuid || actingAs,
  };
  const key = args.idempotency_key || origin.idempotencyKey;
  const idempotency = key ? { scope: tool.name, key, body: withoutProof(args) } : undefined;
  const { principal, traceparent } = origin;
  const call = await beginCall(door, { principal, proof, idempotency, traceparent });

  if (access === "agent") call.requireSession();
  if (isOperatorRole(access)) call.requireOperator(access);
  return handler.run(args as never, call, alias?.name ?? tool.name);
}

function invalidDetails(entry: Entry | undefined, { message }: Refused) {
  const { argument, details } = entry?.handler.tool.whenInvalid ?? {};
  return /^\w+(?=[.:[])/.exec(message)?.[0] === argument ? details : undefined;
}

/** A retry may come with a fresh session and still be the same request. */
function withoutProof(args: Record<string, unknown>) {
  return {
    ...args,
    client_session_id: undefined,
    continuity_token: undefined,
    idempotency_key: undefined,
  };
}

function unknownTool(
  door: Door,
  name: string,
  input: Record<string, unknown>,
  origin: Origin,
): Error {
  const { enrolment, operator } = origin.principal;
  const sessionId =
    typeof input.client_session_id === "string" ? input.client_session_id : origin.sessionId;
  if (!enrolment && !operator && !signedSession(door, { sessionId }))
    return new UnauthorizedError();
  const instead = NOT_OFFERED.get(name);
  if (instead) return refused("TOOL_NOT_FOUND", `${name} is not offered here. ${instead}`);
  const meant = nearest(name, door.catalog.names);
  const hint = meant ? `Did you mean ${meant}?` : "GET /v1/tools lists the tools.";
  return refused("TOOL_NOT_FOUND", `There is no tool named ${name.slice(0, 80)}. ${hint}`);
}

function withWarnings(result: ToolResult, unknownKeys: readonly UnknownKey[]): ToolResult {
  if (unknownKeys.length === 0) return result;
  const reported = unknownKeys.slice(0, 20);
  const earlier = Array.isArray(result.warnings) ? (result.warnings as unknown[]) : [];
  return {
    ...result,
    unknown_arguments: reported.map(({ path }) => path.slice(0, 80)),
    warnings: [...earlier, ...reported.map(warningFor)],
  };
}
