import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fastifyStatic } from "@fastify/static";
import { DASHBOARD_API, DASHBOARD_PATH } from "@unitares/contracts";
import { pause } from "@unitares/event-log";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Door } from "../../calls/door.ts";

const BUILD_MS = 25_000;
const NOT_BUILT =
  'The dashboard\'s files are missing. Build them with "pnpm --filter @unitares/dashboard build", and name their directory in UNITARES_DASHBOARD_DIR.\n';

/** The built files hold no data, so they are served to anyone. */
export async function pageRoutes(app: FastifyInstance, { env, closing }: Door): Promise<void> {
  const root = env.UNITARES_DASHBOARD_DIR && resolve(env.UNITARES_DASHBOARD_DIR);
  if (root) {
    await app.register(fastifyStatic, {
      root: join(root, "assets"),
      prefix: `${DASHBOARD_PATH}/assets/`,
      // Their names change with their content.
      immutable: true,
      maxAge: "365d",
    });
  }

  // A checkout builds the files just after it starts, and its link may be opened before that ends.
  const builtBy = Date.now() + BUILD_MS;
  async function sendPage(reply: FastifyReply) {
    while (root && !closing.aborted) {
      if (existsSync(join(root, "index.html")))
        return reply.sendFile("index.html", root, { cacheControl: false });
      if (Date.now() > builtBy) break;
      await pause(100, closing);
    }
    return reply.code(503).type("text/plain").send(NOT_BUILT);
  }

  app.get(DASHBOARD_PATH, (_request, reply) => sendPage(reply));
  app.get(`${DASHBOARD_PATH}/*`, ({ url }, reply) =>
    url.startsWith(`${DASHBOARD_API}/`) ? reply.callNotFound() : sendPage(reply),
  );
}
