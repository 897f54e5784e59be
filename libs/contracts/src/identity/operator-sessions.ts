import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import { ownerQuery } from "../kit/query.ts";
import { operatorRoles } from "../kit/tool.ts";

// All are keyed by FLEET. A session takes its link's id, which opens nothing without a signature.

export const SignInRequested = defineRequest("SignInRequested", {
  decidedBy: "identity",
  schema: z.object({
    link: z.string(),
    linkExpiresAt: z.number(),
    operator: z.string(),
    roles: z.array(z.enum(operatorRoles)),
  }),
});

export const OperatorSignedIn = defineEvent("OperatorSignedIn", {
  writer: "identity",
  schema: z.object({
    session: z.string(),
    operator: z.string(),
    roles: z.array(z.enum(operatorRoles)),
    expiresAt: z.number(),
  }),
});

export const SignOutRequested = defineRequest("SignOutRequested", {
  decidedBy: "identity",
  schema: z.object({ session: z.string() }),
});

export const OperatorSignedOut = defineEvent("OperatorSignedOut", {
  writer: "identity",
  schema: z.object({ session: z.string() }),
});

export const operatorSessionIsOpen = ownerQuery<{ session: string }, boolean>(
  "identity",
  "operator-session-is-open",
);
