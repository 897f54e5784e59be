import { hash, randomUUID } from "node:crypto";
import type { Agent, Reply, Rest } from "../support/rest.ts";

export const newSurface = () => `file:///repo/${randomUUID().slice(0, 8)}.ts`;

export function claim(surface_id: string, holder: string = randomUUID(), more: object = {}) {
  const kind = { holder_class: "process_instance", holder_kind: "remote_heartbeat" };
  return { surface_id, holder_agent_uuid: holder, ...kind, ttl_s: 60, ...more };
}

/** A client of the lease routes that shares no code with the product. */
export class Leases {
  readonly #rest: Rest;

  constructor(rest: Rest) {
    this.#rest = rest;
  }

  /** The reply's body, with its HTTP status as `http`. */
  async post(route: string, body: object | string, proof?: string): Promise<Reply> {
    const response = await this.#rest.fetch(`/v1/lease/${route}`, {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: proof ? { "x-unitares-identity-proof": proof } : {},
    });
    return { ...((await response.json()) as Reply), http: response.status };
  }

  async status(surface_id: string): Promise<Reply> {
    const query = new URLSearchParams({ surface_id }).toString();
    return (await this.#rest.fetch(`/v1/lease/status?${query}`)).json() as Promise<Reply>;
  }

  async attest(agent: Agent, route: string, body: object): Promise<string> {
    const { attestation } = await this.post("attest", {
      continuity_token: agent.onboarding.continuity_token,
      method: "POST",
      path: `/v1/lease/${route}`,
      body_sha256: hash("sha256", JSON.stringify(body)),
    });
    return attestation;
  }

  async postAs(agent: Agent, route: string, body: object): Promise<Reply> {
    return this.post(route, body, await this.attest(agent, route, body));
  }
}
