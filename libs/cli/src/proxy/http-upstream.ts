import { type JSONRPCMessage, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { type Message, parseMessage } from "./message.ts";
import { lineOf, type Receive, type Upstream } from "./upstream.ts";

const GOODBYE_MS = 2000;
const NO_REPLY = "The connection ended before the reply came.";

export async function connectUpstream(
  url: URL,
  headers: [string, string][],
  receive: Receive,
): Promise<Upstream> {
  const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers } });
  const closed = Promise.withResolvers<number>();
  const inFlight = new Map<
    Message["id"],
    { request: Message; cancel: AbortController; done(): void }
  >();
  const replies = new Set<Promise<void>>();

  transport.onmessage = (message) => {
    const { id, method, result } = message as Message;
    const waiting = method === undefined ? inFlight.get(id) : undefined;
    // Over HTTP, later requests must name the revision that was agreed.
    if (waiting?.request.method === "initialize" && typeof result?.protocolVersion === "string")
      transport.setProtocolVersion(result.protocolVersion);
    void receive(lineOf(message));
    waiting?.done();
  };
  await transport.start();

  /** Resolves with the reply's arrival, since a stream that ends without one must fail the request. */
  async function exchange(request: Message): Promise<void> {
    const { promise, resolve: done, reject } = Promise.withResolvers<void>();
    const cancel = new AbortController();
    inFlight.set(request.id, { request, cancel, done });
    const options = {
      requestSignal: cancel.signal,
      onRequestStreamEnd: () => reject(new Error(NO_REPLY)),
    };
    transport.send(request as JSONRPCMessage, options).catch(reject);
    await promise.finally(() => inFlight.delete(request.id));
  }

  return {
    isPipe: false,
    async send(line) {
      const message = parseMessage(line) as Message;
      if (message.method !== undefined && message.id !== undefined) {
        const reply = exchange(message);
        replies.add(reply);
        return reply.finally(() => replies.delete(reply));
      }
      // The newest revision cancels by closing the request's stream, and earlier ones by this message.
      const cancelled =
        message.method === "notifications/cancelled"
          ? inFlight.get(message.params?.requestId as Message["id"])
          : undefined;
      cancelled?.done();
      cancelled?.cancel.abort();
      await transport.send(message as JSONRPCMessage);
    },
    close(signal) {
      void Promise.allSettled(signal ? [] : [...replies])
        .then(() => {
          setTimeout(closed.resolve, GOODBYE_MS, 0).unref();
          return transport.terminateSession();
        })
        .catch(() => {})
        .then(() => closed.resolve(0));
    },
    closed: closed.promise,
  };
}
