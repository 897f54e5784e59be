import {
  ForcedReleaseRequested,
  isoTime,
  LeaseEnded,
  leaseInputs,
  leaseKeyOf,
  leaseOnSurface,
  leasePaths,
  liveLeases,
} from "@unitares/contracts";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { z } from "zod";
import { Call } from "../../calls/call.ts";
import type { Door } from "../../calls/door.ts";
import { signedSession } from "../../calls/proof.ts";
import { badArgument } from "../../calls/refused.ts";
import { originOf } from "../../http/origin.ts";
import type { Routes } from "../../http/server.ts";
import { isObject, MalformedRequestError, parseJsonBody } from "../../input/json-body.ts";
import { inputParser } from "../../input/parse-input.ts";
import { LeaseAccess } from "./access.ts";
import { accept, acquire, type Mutation, offer, release, renew, submit } from "./mutations.ts";
import { LeaseFailure, leaseRecord, PROTOCOL, sendLeaseError } from "./replies.ts";
import { surfaceNamed } from "./surface.ts";

const bodyLimit = 64 * 1024;
const ok = (fields: object) => ({ ok: true, ...fields, ...PROTOCOL });

export const leaseRoutes: Routes = async (app, door) => {
  const access = new LeaseAccess(door);
  await app.register(async (scope) => {
    // An attestation covers the body's exact bytes.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
    scope.setErrorHandler(sendLeaseError);
    addMutations(scope, access);
    addReads(scope, door, access);
    addExchange(scope, door, access);
  });
};

function addMutations(app: FastifyInstance, access: LeaseAccess): void {
  const mutation = <Input>(
    path: string,
    schema: z.ZodType<Input>,
    run: (input: Input, mutation: Mutation) => Promise<object>,
  ) => {
    const read = reader(schema);
    app.post(path, { bodyLimit }, async (request) => {
      const call = await access.admit(request);
      const input = read(request);
      return ok(await run(input, { call, access, proof: await access.proofOf(request, call) }));
    });
  };
  mutation(leasePaths.acquire, leaseInputs.acquire, acquire);
  mutation(leasePaths.renew, leaseInputs.renew, renew);
  mutation(leasePaths.heartbeat, leaseInputs.heartbeat, renew);
  mutation(leasePaths.release, leaseInputs.release, release);
  mutation(leasePaths.offer, leaseInputs.offer, offer);
  mutation(leasePaths.accept, leaseInputs.accept, accept);

  const readForced = reader(leaseInputs.forceRelease);
  app.post(leasePaths.forceRelease, { bodyLimit }, async (request) => {
    const call = await access.admitToForce(request);
    const { lease_id: lease } = readForced(request);
    await submit(call, ForcedReleaseRequested, lease, { lease }, LeaseEnded);
    return ok({});
  });
}

function addReads(app: FastifyInstance, door: Door, access: LeaseAccess): void {
  const readStatus = reader(leaseInputs.status);
  app.get(leasePaths.status, async (request) => {
    const call = await access.admit(request);
    const { id, digest } = surfaceNamed(readStatus(request).surface_id);
    const lease = await call.askOwner(leaseOnSurface, leaseKeyOf(digest), { surface: digest });
    return ok({ lease: lease && leaseRecord(lease, { surface: id }) });
  });

  const readList = reader(leaseInputs.list);
  app.get(leasePaths.list, async (request) => {
    const call = await access.admit(request);
    call.requireOperator("viewer");
    const wanted = readList(request);
    const partitions = await call.askOwners(liveLeases, wanted);
    const leases = partitions
      .flatMap((partition) => partition.leases)
      .sort((one, other) => one.acquiredAt - other.acquiredAt)
      .slice(0, wanted.limit);
    const total = partitions.reduce((sum, partition) => sum + partition.total, 0);
    return ok({ total, leases: leases.map((lease) => leaseRecord(lease)) });
  });

  app.get(leasePaths.health, async () => {
    const [obstacle] = await door.obstacles();
    if (obstacle) throw new LeaseFailure("service_unavailable", obstacle);
    return ok({ status: "ok", identity_mode: access.mode });
  });
}

/** The agent's own credential is all that the exchange needs. */
function addExchange(app: FastifyInstance, door: Door, access: LeaseAccess): void {
  const read = reader(leaseInputs.attest);
  app.post(leasePaths.attest, { bodyLimit }, async (request) => {
    const input = read(request);
    const { principal, sessionId } = await originOf(door, request);
    const session = signedSession(door, {
      sessionId: input.client_session_id ?? sessionId,
      continuityToken: input.continuity_token,
    });
    if (!session) {
      const reason = "Send a continuity_token or client_session_id that this server issued.";
      throw new LeaseFailure("permission_denied", reason);
    }
    await new Call(door, { principal, session }).checkSession();
    const { token, expiresAt } = access.attestations.issue(session, input);
    return ok({ attestation: token, expires_at: isoTime(expiresAt) });
  });
}

function reader<Input>(schema: z.ZodType<Input>): (request: FastifyRequest) => Input {
  const parse = inputParser(schema);
  return ({ method, query, body }) => {
    const given = method === "POST" ? Buffer.isBuffer(body) && parseJsonBody(body) : query;
    if (!isObject(given)) throw new MalformedRequestError("The body must be a JSON object.");
    // Cleaning would drop the NUL, and so name another surface.
    if (typeof given.surface_id === "string" && given.surface_id.includes("\0"))
      throw badArgument("surface_id", "must not contain NUL");
    return parse(given);
  };
}
