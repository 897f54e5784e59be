import type { Reply, Rest } from "../support/rest.ts";

export const API = "/dashboard/api";

/** A path that signs in whoever holds the client's token. */
export async function newLink(operator: Rest): Promise<string> {
  const response = await operator.fetch(`${API}/links`, { method: "POST" });
  return ((await response.json()) as Reply).path;
}

export function redeem(
  url: string,
  link: string,
  headers: Record<string, string> = {},
): Promise<Response> {
  const body = JSON.stringify({ secret: link.split("=")[1] });
  return fetch(`${url}${API}/sign-in`, { method: "POST", body, headers });
}

/** What a signed-in page sends, without a browser. */
export class Session {
  readonly url: string;
  readonly cookie: string;
  readonly key: string;

  constructor(url: string, cookie: string, key: string) {
    this.url = url;
    this.cookie = cookie;
    this.key = key;
  }

  static async of(operator: Rest): Promise<Session> {
    return Session.from(operator.url, await redeem(operator.url, await newLink(operator)));
  }

  static async from(url: string, response: Response): Promise<Session> {
    const [cookie = ""] = response.headers.get("set-cookie")?.split(";") ?? [];
    return new Session(url, cookie, ((await response.json()) as Reply).key);
  }

  get headers() {
    return { cookie: this.cookie, "x-dashboard-key": this.key };
  }

  /** A POST if it has a body. */
  fetch(path: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    return fetch(this.url + API + path, { ...sent, headers: { ...this.headers, ...headers } });
  }

  async read(name: string, args: object = {}): Promise<Reply> {
    const response = await this.fetch("/read", { name, arguments: args });
    if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
    return ((await response.json()) as Reply).value;
  }

  async call(name: string, args: object): Promise<Reply> {
    return (await (await this.fetch("/tool", { name, arguments: args })).json()) as Reply;
  }
}
