import { failureReply, type RefusalCode } from "@unitares/contracts";
import { RequestTooLargeError, UnavailableError } from "@unitares/event-log";
import { logger } from "@unitares/telemetry";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Outage, Refused, UnauthorizedError } from "../calls/refused.ts";
import { MalformedRequestError } from "../input/json-body.ts";

const RETRY_AFTER_SECONDS = 1;

const refusalStatus: Partial<Record<RefusalCode, number>> = {
  PARAMETER_ERROR: 400,
  SESSION_ERROR: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  RATE_LIMIT_EXCEEDED: 429,
  AGGREGATE_CLOSED: 500,
  INTERNAL_ERROR: 500,
};

/** The one place where a thrown error becomes a response. A fault's detail goes only to the log. */
export function sendError(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const send = (status: number, message: string) =>
    reply.code(status).send({ success: false, error: message });

  if (error instanceof UnavailableError) {
    return reply
      .code(503)
      .header("retry-after", RETRY_AFTER_SECONDS)
      .send({
        success: false,
        ok: false,
        error: "governance_temporarily_unavailable",
        detail: error.message,
        retry_after_seconds: RETRY_AFTER_SECONDS,
        ...(error instanceof Outage && error.details),
      });
  }
  if (error instanceof Refused) {
    return reply.code(refusalStatus[error.refusal.code] ?? 409).send(failureReply(error.refusal));
  }
  if (error instanceof UnauthorizedError) {
    reply.header("www-authenticate", "Bearer");
    return send(401, error.message);
  }
  if (error instanceof MalformedRequestError) return send(400, error.message);
  if (error instanceof RequestTooLargeError) return send(413, error.message);

  const { statusCode = 500, message } = error as { statusCode?: number; message: string };
  if (statusCode === 413) {
    return send(
      413,
      `The request body is over the limit of ${request.routeOptions.bodyLimit} bytes.`,
    );
  }
  if (statusCode < 500) return send(statusCode, message);
  // The route's pattern, never its URL: a credential may travel there.
  logger.error({ err: error, route: request.routeOptions.url }, "A request failed");
  return send(500, "The server failed on this request. Its log has the cause.");
}
