import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { toolSucceeded } from "./product.ts";

export interface Pace {
  readonly url: string;
  readonly bodies: readonly (string | Buffer)[];
  /** Requests a second, whether or not earlier ones have been answered. */
  readonly rate: number;
  readonly seconds: number;
  /** With this many connections busy, a request that is due counts as unsent. */
  readonly connections: number;
  readonly alreadyOpen?: number;
  /** How long a connection rests after a 503. */
  readonly backOffMs?: number;
}

export interface PacedResult {
  /** How long each took, in milliseconds. */
  readonly served: number[];
  readonly turnedAway: number[];
  failed: number;
  unsent: number;
  seconds: number;
}

/**
 * Open-loop load, as a fleet gives: a slow server does not slow the senders. It writes to sockets
 * itself, because an HTTP client would take the cores from the server that it is meant to overload.
 */
export async function pacedLoad(pace: Pace): Promise<PacedResult> {
  const { host, hostname, port, pathname } = new URL(pace.url);
  const head = `POST ${pathname} HTTP/1.1\r\nhost: ${host}\r\ncontent-type: application/json`;
  const requests = pace.bodies.map((body) =>
    Buffer.from(`${head}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body.toString()}`),
  );
  const result: PacedResult = { served: [], turnedAway: [], failed: 0, unsent: 0, seconds: 0 };
  const sentAt = new Map<Socket, number>();
  const idle: Socket[] = [];
  const opened = new Set<Socket>();

  const open = () => {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true });
    opened.add(socket);
    let reply = "";
    socket.setEncoding("latin1").on("data", (text: string) => {
      reply += text;
      const length = Number(/content-length: (\d+)/i.exec(reply)?.[1]);
      if (!(reply.length >= reply.indexOf("\r\n\r\n") + 4 + length)) return;
      const ms = performance.now() - (sentAt.get(socket) ?? 0);
      const isTurnedAway = reply.startsWith("HTTP/1.1 503");
      if (isTurnedAway) result.turnedAway.push(ms);
      else if (toolSucceeded(reply)) result.served.push(ms);
      else result.failed++;
      reply = "";
      sentAt.delete(socket);
      if (isTurnedAway && pace.backOffMs) setTimeout(() => idle.push(socket), pace.backOffMs);
      else idle.push(socket);
    });
    socket.on("error", () => {});
    return socket.on("close", () => {
      opened.delete(socket);
      if (sentAt.delete(socket)) result.failed++;
    });
  };

  // A busy server accepts connections slowly, and a fleet has them open already.
  for (let count = 0; count < (pace.alreadyOpen ?? 0); count++) {
    const socket = open();
    await once(socket, "connect");
    idle.push(socket);
  }

  const started = performance.now();
  const total = Math.round(pace.rate * pace.seconds);
  for (let turn = 0; turn < total; await sleep(1)) {
    const due = Math.min(total, ((performance.now() - started) / 1000) * pace.rate);
    for (; turn < due; turn++) {
      while (idle.at(-1)?.destroyed) idle.pop();
      const socket = idle.pop() ?? (opened.size < pace.connections ? open() : undefined);
      if (!socket) result.unsent++;
      if (socket) sentAt.set(socket, performance.now());
      socket?.write(requests[turn % requests.length] ?? "");
    }
  }
  while (sentAt.size > 0) await sleep(10);
  result.seconds = (performance.now() - started) / 1000;
  for (const socket of opened) socket.destroy();
  return result;
}
