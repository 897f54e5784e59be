import { readLocalAddress, readOperatorToken } from "./local/data-directory.ts";
import { DEFAULT_PORT, type ServerOptions } from "./options.ts";

/** The server understood the call and said no. */
export class ToolFailure extends Error {
  readonly code: string;

  constructor(message: string, code: string) {
    super(message);
    this.code = code;
  }
}

export class NoServerError extends Error {}

type Body = { error?: string; detail?: string; error_code?: string; success?: boolean };

/** A running server, as the commands see it. */
export class ServerClient {
  readonly url: string;
  readonly #token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.#token = token;
  }

  /** The data directory's token goes only to the server that runs on that directory. */
  static asOperator({ url, dataDir }: ServerOptions): ServerClient {
    const local = readLocalAddress(dataDir);
    const address = baseOf(url || local || `http://127.0.0.1:${DEFAULT_PORT}`);
    const isLocal = address.replace("//localhost:", "//127.0.0.1:") === local;
    const token = process.env.UNITARES_OPERATOR_TOKEN?.trim();
    return new ServerClient(address, token || (isLocal ? readOperatorToken(dataDir) : undefined));
  }

  /** With no more rights than an agent has. */
  static asAgent(options: ServerOptions): ServerClient {
    const { url, token } = agentAccess(options);
    return new ServerClient(url, token);
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.#token) headers.set("authorization", `Bearer ${this.#token}`);
    try {
      return await fetch(this.url + path, { ...init, headers });
    } catch (error) {
      const advice = 'Run "unitares start", or set UNITARES_URL.';
      throw new NoServerError(`No server answers at ${this.url}. ${advice}`, {
        cause: (error as Error).cause,
      });
    }
  }

  /** The response, unread. Any status but 2xx is thrown with the server's words. */
  async expect(path: string, init?: RequestInit): Promise<Response> {
    const response = await this.fetch(path, init);
    if (response.ok) return response;
    throw this.#failure((await response.json().catch(() => ({}))) as Body, response.status);
  }

  /** Sends JSON and returns the reply's JSON. Any status but 2xx is thrown with the server's words. */
  async post<Result>(path: string, body: unknown): Promise<Result> {
    const response = await this.fetch(path, { method: "POST", body: JSON.stringify(body) });
    const reply = (await response.json().catch(() => ({}))) as Body;
    if (response.ok) return reply as Result;
    throw this.#failure(reply, response.status);
  }

  async call<Result = Record<string, unknown>>(name: string, args: object = {}): Promise<Result> {
    const { result } = await this.post<{ result: Body }>("/v1/tools/call", {
      name,
      arguments: args,
    });
    if (result.success) return result as Result;
    throw this.#failure(result, 200);
  }

  #failure({ error, detail, error_code }: Body, status: number): ToolFailure {
    const lacksToken = !this.#token && (status === 401 || error_code === "PERMISSION_DENIED");
    const advice = lacksToken
      ? " Set UNITARES_OPERATOR_TOKEN, or pass the server's --data-dir."
      : "";
    const refusedToken = this.#token && status === 401;
    const message = refusedToken
      ? `Unauthorized: ${this.url} does not accept this token here.`
      : (detail ?? error ?? `${this.url} answered ${status}.`);
    return new ToolFailure(message + advice, error_code ?? `HTTP_${status}`);
  }
}

/** The address and the credential with which an agent on this machine reaches the server. */
export function agentAccess(options: ServerOptions): { url: string; token: string | undefined } {
  const { UNITARES_ENROLMENT_TOKEN, UNITARES_HTTP_API_TOKEN } = process.env;
  const token = (UNITARES_ENROLMENT_TOKEN || UNITARES_HTTP_API_TOKEN)?.trim();
  return { url: ServerClient.asOperator(options).url, token };
}

/** People paste the MCP or REST address, or leave out the scheme. */
function baseOf(address: string): string {
  const url = URL.parse(address.includes("://") ? address.trim() : `http://${address.trim()}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("The server's address is not an HTTP URL.");
  return url.origin + url.pathname.replace(/(?:\/mcp|\/v1\/tools\/call)?\/*$/, "");
}
