import http from "node:http";
import https from "node:https";

export interface HttpRequest {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  /** With a body it is a POST. */
  readonly body: string | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
}

export interface HttpResponse {
  readonly status: number;
  readonly retryAfter: string | undefined;
  readonly text: string;
}

/**
 * One request on Node's keep-alive connections, which cost a fraction of `fetch`'s CPU time.
 * Redirects are never followed, so credentials go only where the user sent them.
 */
export function exchange(request: HttpRequest): Promise<HttpResponse> {
  const { url, headers, body, timeoutMs, signal } = request;
  const method = body === undefined ? "GET" : "POST";
  let timer: NodeJS.Timeout;
  return new Promise<HttpResponse>((resolve, reject) => {
    const client = url.protocol === "https:" ? https : http;
    const outgoing = client.request(url, { method, headers, signal }, (incoming) => {
      const { statusCode: status = 0, headers: received } = incoming;
      let text = "";
      incoming
        .setEncoding("utf8")
        .on("data", (chunk: string) => {
          text += chunk;
        })
        .on("end", () => resolve({ status, retryAfter: received["retry-after"], text }))
        .on("error", reject);
    });
    timer = setTimeout(
      () => outgoing.destroy(new Error(`no answer in ${timeoutMs} ms`)),
      timeoutMs,
    );
    outgoing.on("error", reject).end(body);
  }).finally(() => clearTimeout(timer));
}
