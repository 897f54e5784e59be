import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface ReceivedRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface MockReply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** An HTTP server that keeps what it receives. A reply that never resolves leaves the caller hanging. */
export async function loopbackServer(
  reply: (request: ReceivedRequest) => MockReply | Promise<MockReply>,
) {
  const requests: ReceivedRequest[] = [];
  const server = createServer((incoming, response) => {
    text(incoming)
      .then(async (body) => {
        const request = { path: incoming.url ?? "", headers: incoming.headers, body };
        requests.push(request);
        const answer = await reply(request);
        response.writeHead(answer.status, answer.headers).end(answer.body);
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
