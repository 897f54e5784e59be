import { randomUUID } from "node:crypto";
import { messageOf, RefusedError, UnavailableError } from "../errors.ts";
import { isJsonObject, type JsonObject, parseObject, stringify } from "../json.ts";
import { wholeNumber } from "../settings.ts";
import { sleep } from "../waiting.ts";
import { baseAddress } from "./address.ts";
import { exchange, type HttpResponse } from "./exchange.ts";

const FIRST_BACKOFF_MS = 100;
const LONGEST_WAIT_MS = 30_000;

export interface ConnectionOptions {
  /** Default: `UNITARES_URL`, then `http://127.0.0.1:8767`. */
  readonly url?: string;
  /** Default: `UNITARES_ENROLMENT_TOKEN`, then `UNITARES_HTTP_API_TOKEN`. */
  readonly token?: string;
  /** For each attempt. Default 10,000. */
  readonly timeoutMs?: number;
  /** Attempts after the first. Default 4. */
  readonly retries?: number;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Makes a write safe to repeat after a crash. Each call gets its own otherwise. */
  readonly idempotencyKey?: string;
  readonly timeoutMs?: number;
}

export interface RequestOptions extends CallOptions {
  /** Asked anew for each attempt, since a proof may be good only once. */
  readonly headers?: () => Record<string, string> | Promise<Record<string, string>>;
}

export interface JsonResponse {
  readonly status: number;
  readonly body: JsonObject;
}

/** JSON over HTTP to one server. Every attempt of a request carries the same idempotency key. */
export class Connection {
  readonly #base: URL;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #token: string;
  readonly #timeoutMs: number;
  readonly #retries: number;

  constructor({ url, token, timeoutMs = 10_000, retries = 4 }: ConnectionOptions = {}) {
    const { UNITARES_URL, UNITARES_ENROLMENT_TOKEN, UNITARES_HTTP_API_TOKEN } = process.env;
    this.#base = baseAddress(url || UNITARES_URL || "http://127.0.0.1:8767");
    const bearer = (
      token ??
      this.#base.searchParams.get("access_token") ??
      (UNITARES_ENROLMENT_TOKEN || UNITARES_HTTP_API_TOKEN)
    )?.trim();
    this.#token = bearer ?? "";
    if (bearer) this.#headers.authorization = `Bearer ${headerSafe("The token", bearer)}`;
    this.#timeoutMs = wholeNumber("timeoutMs", timeoutMs, 1);
    this.#retries = wholeNumber("retries", retries, 0);
  }

  /** Without any credential that the given address held. */
  get url(): string {
    return this.#base.origin + this.#base.pathname.slice(0, -1);
  }

  /** A copy with some settings changed. The token does not follow to another address. */
  with({ url, token, timeoutMs = this.#timeoutMs, retries = this.#retries }: ConnectionOptions) {
    const isSameServer = !url || baseAddress(url).origin === this.#base.origin;
    const bearer = token ?? (isSameServer ? this.#token : "");
    return new Connection({ url: url ?? this.url, token: bearer, timeoutMs, retries });
  }

  /** The tool's result. A failure is thrown as a `RefusedError`. */
  async callTool(name: string, args: object, options?: CallOptions): Promise<JsonObject> {
    const request = stringify({ name, arguments: args });
    const { status, body } = await this.request("/v1/tools/call", request, options);
    const reply = resultIn(body);
    if (status === 200 && reply.success === true) return reply;
    throw refusalOf({ status, body: reply });
  }

  /** A POST of `body`, or a GET. Retries until an answer comes that waiting would not change. */
  async request(path: string, body?: string, options: RequestOptions = {}): Promise<JsonResponse> {
    const { signal, idempotencyKey = randomUUID(), timeoutMs = this.#timeoutMs } = options;
    const url = new URL(`.${path}`, this.#base);
    const key = { "idempotency-key": headerSafe("idempotencyKey", idempotencyKey) };
    for (let attempt = 0; ; attempt++) {
      signal?.throwIfAborted();
      const headers = { ...this.#headers, ...key, ...(await options.headers?.()) };
      const outcome = await exchange({ url, headers, body, timeoutMs, signal }).then(
        (response) => this.#read(response),
        (cause: unknown) => ({ error: this.#unreachable(cause), waitMs: 0 }),
      );
      if ("status" in outcome) return outcome;
      signal?.throwIfAborted();
      if (attempt >= this.#retries || outcome.waitMs > LONGEST_WAIT_MS) throw outcome.error;
      // The jitter keeps a fleet from coming back all at once.
      const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** attempt, LONGEST_WAIT_MS);
      await sleep(outcome.waitMs + backoff * (0.5 + Math.random() / 2), signal);
    }
  }

  #read({
    status,
    retryAfter,
    text,
  }: HttpResponse): JsonResponse | { error: Error; waitMs: number } {
    const body = parseObject(text);
    const reply = resultIn(body ?? {});
    const retryAfterMs = delayMs(retryAfter ?? reply.retry_after_seconds);
    const waitMs = retryAfterMs ?? 0;
    if (status === 429 || reply.error_code === "RATE_LIMIT_EXCEEDED")
      return { error: refusalOf({ status, body: reply }), waitMs };
    if (status >= 500 || status === 408) {
      const cause = firstText(reply.detail, reply.error) ?? "no reason given";
      const message = `${this.url} answered ${status}: ${cause}`;
      return { error: new UnavailableError(message, { retryAfterMs }), waitMs };
    }
    const error = `${this.url} answered ${status} without JSON. Is it a UNITARES server?`;
    return { status, body: body ?? { error } };
  }

  #unreachable(cause: unknown): UnavailableError {
    const why = messageOf(cause) || "connection failed";
    const advice = 'Run "unitares start", or set UNITARES_URL.';
    return new UnavailableError(`No server answers at ${this.url} (${why}). ${advice}`, { cause });
  }
}

export function refusalOf({ status, body }: JsonResponse): RefusedError {
  const advice = status === 401 ? " Pass a token, or set UNITARES_ENROLMENT_TOKEN." : "";
  const message = firstText(body.error, body.message) ?? `The server answered ${status}.`;
  const code = firstText(body.error_code) ?? `HTTP_${status}`;
  return new RefusedError(
    code,
    advice ? `${message.replace(/\.?$/, ".")}${advice}` : message,
    body,
  );
}

function resultIn(body: JsonObject): JsonObject {
  return isJsonObject(body.result) ? body.result : body;
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === "string");
}

/** `Retry-After` holds seconds or a date. */
function delayMs(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const ms = Number.isFinite(+value) ? +value * 1000 : new Date(value).getTime() - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

function headerSafe(what: string, value: string): string {
  if (/^[ -~]+$/.test(value)) return value;
  throw new TypeError(`${what} must be printable ASCII.`);
}
