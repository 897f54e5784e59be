import { hash } from "node:crypto";
import {
  DASHBOARD_API,
  DASHBOARD_PATH,
  FLEET,
  OperatorSignedIn,
  OperatorSignedOut,
  operatorSessionIsOpen,
  PAGE_KEY_HEADER,
  SIGN_IN_FRAGMENT,
  type SignInLink,
  SignInRequested,
  SignOutRequested,
} from "@unitares/contracts";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Call } from "../../calls/call.ts";
import type { Door } from "../../calls/door.ts";
import { refused } from "../../calls/refused.ts";
import { callFor } from "../../http/origin.ts";
import { isObject } from "../../input/json-body.ts";
import { newPassId, type Pass, Passes } from "./passes.ts";

const LINK_MS = 10 * 60_000;

/** Admits a request from a signed-in page, or refuses it. */
export type Admit = (request: FastifyRequest) => Promise<{ call: Call; pass: Pass }>;

/**
 * A browser sends a host's cookies to all its ports, where a governed agent may be listening. So
 * every request also needs the page's key, which the browser keeps for this origin alone.
 */
export function signInRoutes(app: FastifyInstance, door: Door): Admit {
  const passes = new Passes(door);
  const callAs = ({ name, roles }: Pass) =>
    new Call(door, { principal: { operator: { name, roles } } });
  // Named for the address too, so that servers side by side keep a cookie each.
  const cookieName = ({ host }: FastifyRequest) =>
    `unitares-${hash("sha256", `${door.log.id} ${host}`).slice(0, 12)}`;
  const cookieOptions = ({ headers }: FastifyRequest) =>
    ({
      path: DASHBOARD_API,
      httpOnly: true,
      sameSite: "strict",
      secure: headers.origin?.startsWith("https:") ?? false,
    }) as const;

  const admit: Admit = async (request) => {
    const pass = passes.open("cookie", request.cookies[cookieName(request)]);
    const key = request.headers[PAGE_KEY_HEADER]?.toString();
    if (pass && pass.expiresAt > Date.now() && passes.isPageKey(pass, key)) {
      const call = callAs(pass);
      if (await call.askOwner(operatorSessionIsOpen, FLEET, { session: pass.id }))
        return { call, pass };
    }
    throw refused("SESSION_ERROR", 'Not signed in. Run "unitares dashboard" for a link.');
  };

  // Only a token makes links, so a session cannot prolong itself.
  app.post(`${DASHBOARD_API}/links`, async (request): Promise<SignInLink> => {
    const { name, roles } = (await callFor(door, request)).requireOperator("viewer");
    const expiresAt = Date.now() + LINK_MS;
    const secret = passes.seal("link", { id: newPassId(), name, roles, expiresAt });
    return {
      path: `${DASHBOARD_PATH}/${SIGN_IN_FRAGMENT}${secret}`,
      expires_at: new Date(expiresAt).toISOString(),
    };
  });

  app.post(`${DASHBOARD_API}/sign-in`, async (request, reply) => {
    const given = isObject(request.body) ? request.body.secret : undefined;
    const link = passes.open("link", typeof given === "string" ? given : undefined);
    if (!link)
      throw refused("SESSION_ERROR", "This link is incomplete, or is not from this server.");
    const redemption = {
      link: link.id,
      linkExpiresAt: link.expiresAt,
      operator: link.name,
      roles: [...link.roles],
    };
    const { data } = await callAs(link).submit(
      SignInRequested,
      FLEET,
      redemption,
      OperatorSignedIn,
    );
    const session = { ...link, expiresAt: data.expiresAt };
    reply.setCookie(cookieName(request), passes.seal("cookie", session), {
      ...cookieOptions(request),
      expires: new Date(data.expiresAt),
    });
    return { key: passes.pageKey(session) };
  });

  app.post(`${DASHBOARD_API}/sign-out`, async (request, reply) => {
    const { call, pass } = await admit(request);
    await call.submit(SignOutRequested, FLEET, { session: pass.id }, OperatorSignedOut);
    reply.clearCookie(cookieName(request), cookieOptions(request));
    return {};
  });

  return admit;
}
