import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import autocannon from "autocannon";

export interface Load {
  readonly url: string;
  /** Shared out among the connections, each of which sends its share round and round. */
  readonly bodies: readonly (string | Buffer)[];
  readonly seconds: number;
  /** Send this many requests, however long they take. */
  readonly amount?: number;
  readonly connections?: number;
  readonly headers?: Record<string, string>;
  /** Only replies that pass this count. */
  readonly succeeded?: (body: string) => boolean;
}

export interface Throughput {
  /** Successful replies a second. */
  readonly rate: number;
  readonly successes: number;
  readonly failures: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

const JSON_HEADERS = { "content-type": "application/json" };

/** Each connection sends its next request when the last is answered. */
export async function applyLoad(load: Load): Promise<Throughput> {
  const { url, bodies, seconds, connections = 128, succeeded = () => true } = load;
  const headers = { ...JSON_HEADERS, ...load.headers };
  let opened = 0;
  const result = await autocannon({
    url,
    connections,
    ...(load.amount ? { amount: load.amount, sampleInt: 50 } : { duration: seconds }),
    timeout: 30,
    verifyBody: (body) => succeeded(String(body)),
    setupClient(client) {
      const turn = opened++ % Math.min(connections, bodies.length);
      const share = bodies.filter((_, index) => index % connections === turn);
      client.setRequests(share.map((body) => ({ method: "POST", headers, body })));
    },
  });
  const rejected = Math.max(result.non2xx, result.mismatches);
  const successes = result.requests.total - rejected;
  return {
    rate: successes / result.duration,
    successes,
    failures: rejected + result.errors,
    medianMs: result.latency.p50,
    p99Ms: result.latency.p99,
  };
}

/** Lets the JIT settle, then measures. A failed request makes the figure worthless, so it throws. */
export async function measureLoad(load: Load): Promise<Throughput> {
  await applyLoad({ ...load, seconds: Math.ceil(load.seconds / 3) });
  const measured = await applyLoad(load);
  if (measured.failures > 0) throw new Error(`${measured.failures} requests to ${load.url} failed`);
  if (measured.successes === 0) throw new Error(`${load.url} answered nothing in time`);
  return measured;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** The median time of `work`, run `count` times in a row after half as many to warm up. */
export async function medianMs(
  count: number,
  work: (turn: number) => Promise<unknown>,
): Promise<number> {
  const timings: number[] = [];
  for (let turn = 0; turn < 1.5 * count; turn++) {
    const started = performance.now();
    await work(turn);
    timings.push(performance.now() - started);
  }
  return quantile(timings.slice(-count), 0.5);
}

const keepAlive = new Agent({ keepAlive: true });

/** One POST on a kept connection. `fetch` would add more time of its own than the server takes. */
export function post(url: string, body: string | Buffer, headers: object = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { method: "POST", agent: keepAlive, headers: { ...JSON_HEADERS, ...headers } };
    request(url, options, (response) => resolve(text(response)))
      .on("error", reject)
      .end(body);
  });
}

/** Runs `work` for each number below `count`, `width` at a time, and keeps the results in order. */
export async function inParallel<Result>(
  count: number,
  width: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}
