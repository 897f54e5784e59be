import { type Reply, Rest } from "../support/rest.ts";

export const transports = ["mcp", "rest"] as const;

export function postToMcp(url: string, message: object, headers: object = {}): Promise<Response> {
  return fetch(`${url}/mcp/`, {
    method: "POST",
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", ...message }),
  });
}

export async function askMcp(url: string, method: string, params?: object): Promise<Reply> {
  return (await postToMcp(url, { id: 1, method, params })).json() as Promise<Reply>;
}

/**
 * Behaves as the Python SDK's clients do: no credential, the session id added to every call but
 * the two that make one, and a failure raised with nothing but its text.
 */
export class SdkSession {
  uuid = "";
  token = "";
  #session: string | undefined;
  readonly #url: string;
  readonly #transport: (typeof transports)[number];

  constructor(url: string, transport: (typeof transports)[number]) {
    this.#url = url;
    this.#transport = transport;
  }

  async call(name: string, given: object = {}): Promise<Reply> {
    const binds = name === "onboard" || name === "identity";
    const reply = await this.#send(
      name,
      binds ? given : { client_session_id: this.#session, ...given },
    );
    if (reply.success !== true) throw new Error(reply.error, { cause: reply });
    if (binds) {
      this.uuid = reply.uuid;
      this.token = reply.continuity_token;
      this.#session = reply.client_session_id;
    }
    return reply;
  }

  async #send(name: string, args: object): Promise<Reply> {
    if (this.#transport === "rest") return new Rest(this.#url).call(name, args);
    const { result } = await askMcp(this.#url, "tools/call", { name, arguments: args });
    return JSON.parse(result.content[0].text);
  }
}
