import { createHash } from "node:crypto";
import { isLoopback } from "../client/address.ts";
import type { Agent } from "../client/client.ts";
import type { Connection, ConnectionOptions, JsonResponse } from "../client/connection.ts";
import { GovernanceError, isRefusal, RefusedError } from "../errors.ts";
import { stringify } from "../json.ts";
import { wholeNumber } from "../settings.ts";
import { sleep } from "../waiting.ts";
import { keepAlive } from "./keep-alive.ts";

export interface Lease {
  readonly lease_id: string;
  readonly surface_id: string;
  readonly surface_kind: string;
  readonly holder_agent_uuid: string;
  readonly expires_at: string;
  readonly original_ttl_s: number;
  /** Grows with each holder of the surface. Pass it to whatever must reject a stale holder. */
  readonly fencing_token: number;
}

export interface LeaseClientOptions extends ConnectionOptions {
  /** Hosts, apart from loopback, to which the agent's credential may travel without TLS. */
  readonly plainHttpHosts?: readonly string[];
}

export interface Cancellable {
  readonly signal?: AbortSignal;
}

export interface AcquireOptions extends Cancellable {
  /** 1 to 3600. Default 60. */
  readonly ttlSeconds?: number;
  readonly intent?: string;
  /** How long to keep trying while another agent holds the surface. Default 0. */
  readonly waitMs?: number;
}

type LeaseId = Pick<Lease, "lease_id">;
type Renewal = Pick<Lease, "expires_at" | "fencing_token">;

const LONGEST_POLL_MS = 1000;

/**
 * One agent's exclusive holds. Each change carries a fresh attestation of its exact path and body,
 * so none of the agent's secrets is ever in a lease request.
 */
export class LeaseClient {
  readonly #agent: Agent;
  readonly #plane: Connection;
  readonly #attester: Connection;

  constructor(agent: Agent, options: LeaseClientOptions = {}) {
    const { LEASE_PLANE_BASE_URL, LEASE_PLANE_BEARER_TOKEN } = process.env;
    const { connection } = agent.client;
    const governance = new URL(connection.url);
    const trusted = isLoopback(governance) || options.plainHttpHosts?.includes(governance.hostname);
    if (governance.protocol !== "https:" && !trusted) {
      throw new GovernanceError(
        `Attestations need HTTPS. Use an https address, or list ${governance.hostname} in plainHttpHosts.`,
      );
    }
    const url = options.url || LEASE_PLANE_BASE_URL || undefined;
    const token = options.token || LEASE_PLANE_BEARER_TOKEN || undefined;
    this.#agent = agent;
    this.#plane = connection.with({ ...options, url, token });
    this.#attester = connection.with({ ...options, url: undefined, token });
  }

  /** Throws a `RefusedError` with the code `held_by_other` if the surface stays taken. */
  async acquire(surface: string, options: AcquireOptions = {}): Promise<Lease> {
    const { ttlSeconds: ttl_s = 60, intent, waitMs = 0, signal } = options;
    const deadline = performance.now() + wholeNumber("waitMs", waitMs, 0);
    const request = { surface_id: surface, holder_agent_uuid: this.#agent.id, ttl_s, intent };
    for (let pollMs = 50; ; pollMs = Math.min(pollMs * 2, LONGEST_POLL_MS)) {
      try {
        return (await this.#change<{ lease: Lease }>("acquire", request, signal)).lease;
      } catch (error) {
        const left = deadline - performance.now();
        if (!isRefusal(error, "held_by_other") || left <= 0) throw error;
        await sleep(Math.min(pollMs * (0.5 + Math.random() / 2), left), signal);
      }
    }
  }

  /** Acquires, renews while `work` runs, and releases. Its signal aborts if the lease is lost. */
  async hold<Value>(
    surface: string,
    work: (held: { lease: Lease; signal: AbortSignal }) => Value | Promise<Value>,
    options: AcquireOptions = {},
  ): Promise<Value> {
    const lease = await this.acquire(surface, options);
    const renew = (signal: AbortSignal) => this.heartbeat(lease, { signal });
    try {
      return await keepAlive(lease, renew, (signal) => work({ lease, signal }), options.signal);
    } finally {
      // A lease that cannot be released lapses by itself.
      await this.release(lease).catch(() => undefined);
    }
  }

  /** Null when the surface is free. */
  async status(surface: string, { signal }: Cancellable = {}): Promise<Lease | null> {
    const path = `/v1/lease/status?surface_id=${encodeURIComponent(surface)}`;
    const response = await this.#plane.request(path, undefined, { signal });
    return accepted<{ lease: Lease | null }>(response).lease;
  }

  renew({ lease_id }: LeaseId, { signal }: Cancellable = {}): Promise<Renewal> {
    return this.#change("renew", { lease_id }, signal);
  }

  heartbeat({ lease_id }: LeaseId, { signal }: Cancellable = {}): Promise<Renewal> {
    return this.#change("heartbeat", { lease_id }, signal);
  }

  async release({ lease_id }: LeaseId, { signal }: Cancellable = {}): Promise<void> {
    await this.#change("release", { lease_id }, signal);
  }

  /** Offers the lease to the agent with that public id. Resolves with the id that it accepts. */
  async offerHandoff(
    { lease_id }: LeaseId,
    to: string,
    { ttlSeconds: ttl_s = 60, signal }: Pick<AcquireOptions, "ttlSeconds" | "signal"> = {},
  ): Promise<string> {
    const offer = { lease_id, to_holder_agent_uuid: to, ttl_s };
    return (await this.#change<{ handoff_id: string }>("handoff/offer", offer, signal)).handoff_id;
  }

  async acceptHandoff(handoff_id: string, { signal }: Cancellable = {}): Promise<Lease> {
    return (await this.#change<{ lease: Lease }>("handoff/accept", { handoff_id }, signal)).lease;
  }

  async #change<Result>(route: string, request: object, signal?: AbortSignal): Promise<Result> {
    const path = `/v1/lease/${route}`;
    const body = stringify(request);
    const exchange = stringify({
      continuity_token: this.#agent.credentials.continuity_token,
      method: "POST",
      path,
      body_sha256: createHash("sha256").update(body).digest("hex"),
    });
    const headers = async () => {
      const response = await this.#attester.request("/v1/lease/attest", exchange, { signal });
      return {
        "x-unitares-identity-proof": accepted<{ attestation: string }>(response).attestation,
      };
    };
    return accepted(await this.#plane.request(path, body, { signal, headers }));
  }
}

function accepted<Result>({ status, body }: JsonResponse): Result {
  if (body.ok === true) return body as Result;
  const { error, reason, detail, message, held_by_uuid: holder, expires_at: until } = body;
  const code = typeof error === "string" ? error : `HTTP_${status}`;
  const held = code === "held_by_other" && `${String(holder)} holds it until ${String(until)}.`;
  const why = [held, detail, reason, message].find((text) => typeof text === "string");
  throw new RefusedError(code, `The lease call was refused: ${code}. ${why ?? ""}`.trim(), body);
}
