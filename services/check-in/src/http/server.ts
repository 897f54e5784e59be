import { type FastifyInstance, fastify } from "fastify";
import type { Door } from "../calls/door.ts";
import { MAX_BODY_BYTES, parseJsonBody } from "../input/json-body.ts";
import { sendError } from "./errors.ts";
import { hostGuard } from "./host-guard.ts";

/** Adds some routes to the server. */
export type Routes = (app: FastifyInstance, door: Door) => void | Promise<void>;

export async function buildServer(door: Door, routes: readonly Routes[]): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    // A request that arrives on an open connection during shutdown is still served.
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (_error, _request, reply) => {
      void (reply as Parameters<typeof sendError>[2])
        .code(400)
        .send({ success: false, error: "The URL is malformed." });
    },
  });

  // Clients label JSON in many ways, and curl labels it as a form. The Origin check stops real forms.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body: Buffer, done) => {
    let parsed: unknown;
    try {
      parsed = body.length === 0 ? undefined : parseJsonBody(body);
    } catch (error) {
      return done(error as Error);
    }
    done(null, parsed);
  });

  const guard = hostGuard(door.settings);
  app.addHook("onRequest", (request, reply, done) => {
    const rejection = guard(request.raw);
    if (!rejection) return done();
    void reply.code(rejection.status).send({ success: false, error: rejection.error });
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((_request, reply) =>
    reply.code(404).send({ success: false, error: "No such route. GET /openapi.json lists them." }),
  );

  for (const add of routes) await add(app, door);
  return app;
}
