import { hash } from "node:crypto";
import { readSettings, SettingsError } from "@unitares/config";
import {
  agentProfile,
  LEASE_PROOF_HEADER,
  type LeaseProof,
  maskSecretsIn,
  SESSION_REVOKED,
} from "@unitares/contracts";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Call } from "../../calls/call.ts";
import type { Door } from "../../calls/door.ts";
import { signedSession } from "../../calls/proof.ts";
import { refused, UnauthorizedError } from "../../calls/refused.ts";
import { bearerOf, originOf } from "../../http/origin.ts";
import { Attestations } from "./attestations.ts";

const shape = {
  LEASE_PLANE_BEARER_TOKEN: z.string().optional(),
  LEASE_FORCE_RELEASE_TOKEN: z.string().optional(),
  UNITARES_LEASE_IDENTITY_MODE: z.enum(["hybrid", "attestation"]).default("hybrid"),
};

const denied = (reason: string) => refused("PERMISSION_DENIED", reason);

/** Who may use the lease routes, and who a request's proof says that it comes from. */
export class LeaseAccess {
  readonly attestations: Attestations;
  readonly mode: "hybrid" | "attestation";
  readonly #door: Door;
  readonly #planeToken: string | undefined;
  readonly #forceToken: string | undefined;

  constructor(door: Door) {
    const given = readSettings(shape, door.env);
    this.#door = door;
    this.#planeToken = given.LEASE_PLANE_BEARER_TOKEN;
    this.#forceToken = given.LEASE_FORCE_RELEASE_TOKEN;
    this.mode = given.UNITARES_LEASE_IDENTITY_MODE;
    this.attestations = new Attestations(door.settings.signingKeys, door.log.id);
    const others = [this.#planeToken, ...door.credentials.tokens];
    if (this.#forceToken && others.includes(this.#forceToken))
      throw new SettingsError("LEASE_FORCE_RELEASE_TOKEN must differ from every other token.");
  }

  /** The call takes no idempotency key: repeating an old grant could make a second holder. */
  async admit(request: FastifyRequest): Promise<Call> {
    const { principal, sessionId } = await originOf(this.#door, request);
    if (principal.operator) return new Call(this.#door, { principal });
    if (this.#planeToken) {
      if (!bears(request, this.#planeToken)) throw new UnauthorizedError();
    } else if (!principal.enrolment) {
      const session = signedSession(this.#door, { sessionId });
      if (!session) throw new UnauthorizedError();
      await new Call(this.#door, { principal, session }).checkSession();
    }
    return new Call(this.#door, { principal });
  }

  async admitToForce(request: FastifyRequest): Promise<Call> {
    if (this.#forceToken && bears(request, this.#forceToken)) {
      const principal = { operator: { name: "force-release-token", roles: [] } };
      return new Call(this.#door, { principal });
    }
    const { principal } = await originOf(this.#door, request);
    if (!principal.operator)
      throw denied("This needs LEASE_FORCE_RELEASE_TOKEN or an operator's token as the bearer.");
    const call = new Call(this.#door, { principal });
    call.requireOperator("approver");
    return call;
  }

  /** A proof that is shown must be good, in either mode. */
  async proofOf(request: FastifyRequest, call: Call): Promise<LeaseProof> {
    const shown = request.headers[LEASE_PROOF_HEADER]?.toString().trim();
    const isAttestation = shown?.startsWith("lat.");
    if (!isAttestation && this.mode === "attestation")
      throw denied("This server takes only lat.v1 attestations in X-Unitares-Identity-Proof.");
    if (!shown) return undefined;
    const { epoch, ...proof } = isAttestation ? this.#attested(shown, request) : this.#raw(shown);
    await requireCurrent(call, { agent: proof.agent, epoch });
    return proof;
  }

  /** Hides credentials, the lease tokens among them, in whatever is about to be recorded. */
  mask<Value>(value: Value): Value {
    if (value === undefined) return value;
    let text = JSON.stringify(maskSecretsIn(value));
    for (const token of [this.#planeToken, this.#forceToken]) {
      // A short or odd token could match the JSON around it.
      if (token && /^[\w+/=.~-]{16,}$/.test(token)) text = text.replaceAll(token, "[masked]");
    }
    return JSON.parse(text) as Value;
  }

  #attested(token: string, request: FastifyRequest) {
    const claims = this.attestations.open(token);
    if (!claims) throw denied("This server did not issue this attestation.");
    const body = hash("sha256", (request.body as Buffer | undefined) ?? "");
    if (claims.method !== request.method || claims.path !== request.routeOptions.url)
      throw denied(`This attestation is for ${claims.method} ${claims.path}.`);
    if (claims.body_sha256 !== body) throw denied("This attestation is for another body.");
    const once = { nonce: claims.jti, expiresAt: 1000 * claims.exp };
    return { agent: claims.sub, epoch: claims.epoch, once };
  }

  #raw(token: string) {
    const session = signedSession(this.#door, { sessionId: token, continuityToken: token });
    if (!session) throw denied("The proof of identity is not a token that this server issued.");
    return { agent: session.agent, epoch: session.epoch };
  }
}

async function requireCurrent(call: Call, { agent, epoch }: { agent: string; epoch: number }) {
  const profile = await call.askOwner(agentProfile, agent, { agent });
  if (!profile || profile.epoch > epoch) throw denied(SESSION_REVOKED);
}

/** Comparing hashes takes the same time however much of a guess is right. */
function bears(request: FastifyRequest, token: string): boolean {
  return hash("sha256", bearerOf(request) ?? "") === hash("sha256", token);
}
