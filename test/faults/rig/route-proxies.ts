import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import type { NatsClusterOptions } from "@unitares/testing";

/** `silent` holds traffic back and delivers it on healing, as TCP would. `reset` ends connections. */
export type Cut = "silent" | "reset";

interface Link {
  readonly nodes: readonly number[];
  readonly ends: readonly [Socket, Socket];
}

/** Loopback TCP proxies that carry every route between NATS nodes. */
export class RouteProxies implements Disposable {
  readonly #servers: Server[] = [];
  readonly #links = new Set<Link>();
  #isolated: number | undefined;

  /** For `startNatsCluster`. Nodes advertise a dead end, or gossip would lead round the proxies. */
  async settings(): Promise<NatsClusterOptions> {
    return {
      routeVia: (from, to, port) => this.#between(from, to, port),
      advertisedRoutePort: await this.#listen((socket) => socket.destroy()),
    };
  }

  #between(from: number, to: number, port: number): Promise<number> {
    return this.#listen((near) => {
      const nodes = [from, to];
      if (nodes.some((node) => node === this.#isolated)) return void near.destroy();
      const far = connect({ host: "127.0.0.1", port, noDelay: true });
      const link: Link = { nodes, ends: [near, far] };
      this.#links.add(link);
      for (const end of link.ends) end.on("error", () => {}).on("close", () => this.#drop(link));
      carry(link);
    });
  }

  /** Cuts a node off from its peers, though not from its clients. Returns how to heal that. */
  isolate(node: number, cut: Cut): () => void {
    this.#isolated = node;
    const links = [...this.#links].filter(({ nodes }) => nodes.includes(node));
    for (const link of links) {
      if (cut === "reset") this.#drop(link);
      else for (const end of link.ends) end.unpipe();
    }
    return () => {
      this.#isolated = undefined;
      for (const link of links) if (this.#links.has(link)) carry(link);
    };
  }

  [Symbol.dispose](): void {
    for (const link of this.#links) this.#drop(link);
    for (const server of this.#servers) server.close();
  }

  #drop(link: Link): void {
    this.#links.delete(link);
    for (const end of link.ends) end.destroy();
  }

  async #listen(accept: (socket: Socket) => void): Promise<number> {
    const server = createServer({ noDelay: true }, accept).listen(0, "127.0.0.1");
    this.#servers.push(server);
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  }
}

function carry({ ends: [near, far] }: Link): void {
  near.pipe(far).pipe(near);
}
