import { z } from "zod";
import { holderClasses, holderKinds } from "./events.ts";

export const LEASE_PROOF_HEADER = "x-unitares-identity-proof";

export const leasePaths = {
  acquire: "/v1/lease/acquire",
  status: "/v1/lease/status",
  list: "/v1/lease/list",
  renew: "/v1/lease/renew",
  heartbeat: "/v1/lease/heartbeat",
  release: "/v1/lease/release",
  forceRelease: "/v1/lease/force-release",
  offer: "/v1/lease/handoff/offer",
  accept: "/v1/lease/handoff/accept",
  attest: "/v1/lease/attest",
  health: "/v1/health",
} as const;

const uuid = z.string().trim().toLowerCase().pipe(z.guid("must be a UUID"));
const ttl = z.int().min(1).max(3600);
const surface = z.string().max(4096);
const substrate = {
  substrate_state: z.record(z.string(), z.unknown()).optional(),
  substrate_state_observed_at: z.iso.datetime({ offset: true, local: true }).optional(),
};
const renewal = z.object({ lease_id: uuid, ...substrate });

/** What each route takes: a JSON body or, for `status` and `list`, a query string. */
export const leaseInputs = {
  acquire: z.object({
    surface_id: surface,
    holder_agent_uuid: uuid,
    holder_class: z.enum(holderClasses).default("process_instance"),
    holder_kind: z.enum(holderKinds).default("remote_heartbeat"),
    ttl_s: ttl,
    holder_pid: z.string().max(200).optional(),
    intent: z.string().max(2000).optional(),
    audit_session: z.string().max(600).optional(),
    ...substrate,
  }),
  status: z.object({ surface_id: surface }),
  list: z.object({ prefix: surface.optional(), limit: z.int().min(1).max(500).default(100) }),
  renew: renewal,
  heartbeat: renewal,
  release: z.object({ lease_id: uuid, release_reason: z.string().max(60).default("normal") }),
  forceRelease: z.object({ lease_id: uuid }),
  offer: z.object({ lease_id: uuid, to_holder_agent_uuid: uuid, ttl_s: ttl }),
  accept: z.object({ handoff_id: uuid }),
  attest: z.object({
    continuity_token: z.string().max(600).optional(),
    client_session_id: z.string().max(600).optional(),
    method: z.string().toUpperCase().pipe(z.literal("POST")).default("POST"),
    path: z.enum([
      leasePaths.acquire,
      leasePaths.renew,
      leasePaths.heartbeat,
      leasePaths.release,
      leasePaths.offer,
      leasePaths.accept,
    ]),
    body_sha256: z
      .string()
      .toLowerCase()
      .regex(/^[0-9a-f]{64}$/, "must be 64 hexadecimal digits"),
  }),
} as const;
