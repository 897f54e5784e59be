import { isoTime, type Lease } from "@unitares/contracts";
import { UnavailableError } from "@unitares/event-log";
import { logger } from "@unitares/telemetry";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Refused, UnauthorizedError } from "../../calls/refused.ts";
import { MalformedRequestError } from "../../input/json-body.ts";

/** The Python client logs a warning when this differs from its own. */
export const PROTOCOL = { protocol_version: "v1.0" } as const;

const statuses = {
  permission_denied: 403,
  not_holder: 403,
  not_found: 404,
  held_by_other: 409,
  expired: 410,
  schema_invalid: 422,
  service_unavailable: 503,
} as const;

/** Ends a request with one of the errors that lease clients know. */
export class LeaseFailure extends Error {
  readonly error: keyof typeof statuses;
  readonly fields: object;

  constructor(error: keyof typeof statuses, reason: string, fields: object = {}) {
    super(reason);
    this.error = error;
    this.fields = fields;
  }
}

export function sendLeaseError(thrown: unknown, request: FastifyRequest, reply: FastifyReply) {
  const { error, message, fields } = asLeaseFailure(thrown, request);
  const cause = error === "schema_invalid" ? { detail: message } : { reason: message };
  const status = thrown instanceof UnauthorizedError ? 401 : statuses[error];
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 503) reply.header("retry-after", 1);
  return reply.code(status).send({ ok: false, error, ...cause, ...fields, ...PROTOCOL });
}

function asLeaseFailure(thrown: unknown, request: FastifyRequest): LeaseFailure {
  if (thrown instanceof LeaseFailure) return thrown;
  const { message, statusCode = 500 } = thrown as { message: string; statusCode?: number };
  if (thrown instanceof UnauthorizedError)
    return new LeaseFailure("permission_denied", "The bearer token is missing or wrong.");
  if (thrown instanceof Refused) {
    const { code } = thrown.refusal;
    if (code === "PARAMETER_ERROR") return new LeaseFailure("schema_invalid", message);
    const isDenial = code === "PERMISSION_DENIED" || code === "SESSION_ERROR";
    return new LeaseFailure(isDenial ? "permission_denied" : "service_unavailable", message);
  }
  if (thrown instanceof UnavailableError) return new LeaseFailure("service_unavailable", message);
  if (statusCode === 413) {
    const limit = request.routeOptions.bodyLimit;
    return new LeaseFailure("schema_invalid", `The body is over the limit of ${limit} bytes.`);
  }
  if (thrown instanceof MalformedRequestError || statusCode < 500)
    return new LeaseFailure("schema_invalid", message);
  logger.error({ err: thrown, route: request.routeOptions.url }, "A request failed");
  return new LeaseFailure("service_unavailable", "The server failed. Its log has the cause.");
}

/** `known` holds what the log has only masked or hashed, when the caller has just sent it. */
export function leaseRecord(lease: Lease, known: { surface?: string; holder?: string } = {}) {
  const { shownSurface, substrate } = lease;
  return {
    lease_id: lease.id,
    surface_id: known.surface ?? shownSurface,
    surface_kind: shownSurface.slice(0, shownSurface.indexOf(":")),
    holder_agent_uuid: known.holder ?? lease.holder,
    holder_agent_id: lease.holder,
    holder_class: lease.holderClass,
    holder_kind: lease.holderKind,
    holder_pid: lease.pid ?? null,
    heartbeat_required: lease.holderKind === "remote_heartbeat",
    fencing_token: lease.fence,
    identity_proven: lease.proven,
    intent: lease.intent ?? null,
    audit_session: lease.auditSession ?? null,
    original_ttl_s: lease.ttlSeconds,
    acquired_at: isoTime(lease.acquiredAt),
    last_heartbeat_at: isoTime(lease.renewedAt),
    expires_at: isoTime(lease.expiresAt),
    substrate_state: substrate?.state ?? null,
    substrate_state_observed_at: substrate?.observedAt ?? null,
  };
}
