import { fastifyCookie } from "@fastify/cookie";
import {
  DASHBOARD_API,
  type DashboardSession,
  dimensionNames,
  eventTypes,
  FRONT_DOOR,
  operatorRoles,
  serviceNames,
  VERSION,
} from "@unitares/contracts";
import { holdsRole } from "../../access/principal.ts";
import { dispatch } from "../../calls/dispatch.ts";
import type { Routes } from "../../http/server.ts";
import { isObject } from "../../input/json-body.ts";
import { toolCallIn } from "../../input/tool-call.ts";
import { changeRoutes } from "./changes.ts";
import { pageRoutes } from "./pages.ts";
import { checkedProof } from "./proof.ts";
import { runRead } from "./reads.ts";
import { signInRoutes } from "./sign-in.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** In a scope of their own, so that no other route pays for cookies or these headers. */
export const dashboardRoutes: Routes = async (server, door) => {
  await server.register(async (app) => {
    await app.register(fastifyCookie);
    app.addHook("onRequest", async (_request, reply) => void reply.headers(HEADERS));
    const admit = signInRoutes(app, door);

    app.get(`${DASHBOARD_API}/session`, async (request): Promise<DashboardSession> => {
      const { call, pass } = await admit(request);
      return {
        operator: pass.name,
        roles: operatorRoles.filter((role) => holdsRole(call.principal, role)),
        version: VERSION,
        services: serviceNames.filter((name) => name !== FRONT_DOOR),
        eventTypes: [...eventTypes.keys()].sort(),
        dimensions: dimensionNames,
      };
    });

    // Every action is a tool, so the same roles apply as anywhere else.
    app.post(`${DASHBOARD_API}/tool`, async (request) => {
      const { call } = await admit(request);
      const { name, input } = toolCallIn(request.body);
      return dispatch(door, name, input, { principal: call.principal });
    });

    app.post(`${DASHBOARD_API}/read`, async (request) => {
      const { call } = await admit(request);
      const { name, input } = toolCallIn(request.body);
      return { value: await runRead(name, input, call) };
    });

    app.post(`${DASHBOARD_API}/proof`, async (request) => {
      const { call } = await admit(request);
      return checkedProof(isObject(request.body) ? request.body.id : undefined, call);
    });

    changeRoutes(app, door, admit);
    await pageRoutes(app, door);
  });
};
