import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SpawnedServer, spawnServer } from "../../support/cli.ts";
import { projectionsCaughtUp } from "../../support/projected-rows.ts";
import { Rest } from "../../support/rest.ts";
import { inParallel, post } from "./load.ts";

export interface Product extends AsyncDisposable {
  readonly dataDir: string;
  server: SpawnedServer;
  /** The address of `/v1/tools/call`. */
  readonly callUrl: string;
  readonly operator: Rest;
  /** Returns each new agent's session id. */
  onboard(count: number): Promise<string[]>;
  /** Waits until every projection has reached the head of the log, and returns the time it took. */
  drainMs(): Promise<number>;
}

/** `unitares start` as users run it: its own process, fsync, the embedded database, every service. */
export async function startProduct(env: NodeJS.ProcessEnv = {}): Promise<Product> {
  const directory = await mkdtempDisposable(join(tmpdir(), "unitares-bench-"));
  const server = await spawnServer(directory.path, env);
  const token = (await readFile(join(directory.path, "operator-token"), "utf8")).trim();
  const product: Product = {
    dataDir: directory.path,
    server,
    get callUrl() {
      return `${this.server.url}/v1/tools/call`;
    },
    get operator() {
      return new Rest(this.server.url, token);
    },
    onboard(count) {
      return inParallel(count, 64, async (index) => {
        const body = toolCall("onboard", { name: `agent-${index}`, force_new: true });
        return JSON.parse(await post(this.callUrl, body)).result.client_session_id as string;
      });
    },
    async drainMs() {
      const started = performance.now();
      await projectionsCaughtUp(this.operator);
      return performance.now() - started;
    },
    async [Symbol.asyncDispose]() {
      await this.server.stop();
      await directory.remove();
      process.stderr.write(this.server.output.stderr);
    },
  };
  await product.drainMs();
  return product;
}

export function toolCall(name: string, args: object): string {
  return JSON.stringify({ name, arguments: args });
}

/** Whether a REST reply holds a tool's success, without the cost of parsing it. */
export function toolSucceeded(body: string): boolean {
  return body.includes('"result":{"success":true');
}
