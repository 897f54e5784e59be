import type { IncomingHttpHeaders } from "node:http";
import {
  classifyInboundRequest,
  InMemoryTransport,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Door } from "../../calls/door.ts";
import { type Exchange, serverFor } from "./server.ts";

const MODERN_REVISION = "2026-07-28";

/**
 * The SDK's HTTP entry builds a server for every request, which costs more than a check-in. A plain
 * tool call needs no state, so one long-lived server of its era takes all of them.
 */
export class SharedServer {
  readonly #calls = new Map<RequestId, { exchange: Exchange; done(reply: JSONRPCMessage): void }>();
  readonly #wire: InMemoryTransport;
  #count = 0;

  constructor(door: Door) {
    const [wire, transport] = InMemoryTransport.createLinkedPair();
    this.#wire = wire;
    wire.onmessage = (reply) => {
      if ("id" in reply && reply.id !== undefined) this.#calls.get(reply.id)?.done(reply);
    };
    serveStdio(() => serverFor(door, (id) => this.#calls.get(id)?.exchange), { transport });
  }

  /** Undefined if the SDK rejected the request before any tool ran. */
  async call(request: JSONRPCRequest, exchange: Exchange): Promise<JSONRPCMessage | undefined> {
    // Clients choose their ids, so theirs would collide.
    const id = ++this.#count;
    const { promise, resolve } = Promise.withResolvers<JSONRPCMessage>();
    this.#calls.set(id, { exchange, done: resolve });
    try {
      await this.#wire.send({ jsonrpc: "2.0", id, method: request.method, params: request.params });
      const reply = await promise;
      return "result" in reply
        ? { jsonrpc: "2.0", id: request.id, result: reply.result }
        : undefined;
    } finally {
      this.#calls.delete(id);
    }
  }
}

/** The era of a tool call that the SDK's HTTP entry would have no objection to. */
export function eraOfPlainCall(
  body: Record<string, unknown>,
  headers: IncomingHttpHeaders,
): "legacy" | "modern" | undefined {
  if (body.method !== "tools/call" || body.id === undefined) return undefined;
  const protocolVersionHeader = headers["mcp-protocol-version"]?.toString();
  const { kind } = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader, body });
  if (kind === "legacy") {
    const isKnown =
      protocolVersionHeader === undefined ||
      SUPPORTED_PROTOCOL_VERSIONS.includes(protocolVersionHeader);
    return isKnown ? kind : undefined;
  }
  const agrees =
    protocolVersionHeader === MODERN_REVISION &&
    headers["mcp-method"] === body.method &&
    headers["mcp-name"] === (body.params as { name?: unknown } | undefined)?.name;
  return kind === "modern" && agrees ? kind : undefined;
}
