import type { FastifyRequest } from "fastify";
import type { Call } from "../calls/call.ts";
import { beginCall, type Origin } from "../calls/dispatch.ts";
import type { Door } from "../calls/door.ts";

/** The token in the header or, for clients that cannot send headers, in the URL. */
export function bearerOf({ headers, query }: FastifyRequest): string | undefined {
  const inUrl = (query as Record<string, unknown>).access_token;
  const inHeader = headers.authorization?.match(/^Bearer +(\S+)/i)?.[1];
  return typeof inUrl === "string" ? inUrl : inHeader;
}

export async function originOf(door: Door, request: FastifyRequest): Promise<Origin> {
  const header = (name: string) => request.headers[name]?.toString();
  const bearer = bearerOf(request);
  return {
    principal: await door.credentials.principalFor(bearer),
    sessionId: header("x-session-id") ?? (bearer?.startsWith("s1.") ? bearer : undefined),
    idempotencyKey: header("idempotency-key"),
    traceparent: header("traceparent"),
  };
}

/** For a route that is not a tool. Off loopback, it needs a credential or a session. */
export async function callFor(
  door: Door,
  request: FastifyRequest,
  sessionId?: string,
): Promise<Call> {
  const { principal, idempotencyKey: key, ...origin } = await originOf(door, request);
  const scope = request.routeOptions.url ?? "";
  return beginCall(door, {
    principal,
    proof: { sessionId: sessionId ?? origin.sessionId },
    idempotency: key ? { scope, key, body: request.body } : undefined,
  });
}
