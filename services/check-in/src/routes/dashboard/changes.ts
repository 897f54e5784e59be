import { Readable } from "node:stream";
import { DASHBOARD_API } from "@unitares/contracts";
import { pause } from "@unitares/event-log";
import type { FastifyInstance } from "fastify";
import type { Door } from "../../calls/door.ts";
import type { Admit } from "./sign-in.ts";

const BEAT_MS = 1000;

/**
 * Streams where each partition ends, once a second, and a page reads again when that moves. No
 * event is read, so a watcher costs the same however busy the fleet is, and nothing once it leaves.
 */
export function changeRoutes(app: FastifyInstance, { log, closing }: Door, admit: Admit): void {
  app.get(`${DASHBOARD_API}/changes`, async (request, reply) => {
    await admit(request);
    async function* beats() {
      while (!closing.aborted) {
        const heads = await Promise.all(log.allPartitions.map((partition) => log.head(partition)));
        yield `data: ${JSON.stringify(heads)}\n\n`;
        await pause(BEAT_MS, closing);
        // The page reconnects, and is then told why.
        if (!(await admit(request).catch(() => undefined))) return;
      }
    }
    return reply
      .type("text/event-stream")
      .header("x-accel-buffering", "no")
      .send(Readable.from(beats(), { highWaterMark: 1 }));
  });
}
