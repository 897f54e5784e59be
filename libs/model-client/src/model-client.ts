import { z } from "zod";

export interface ChatMessage {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

interface Endpoint {
  /** The base, such as `http://127.0.0.1:11434/v1`. */
  readonly url: string;
  readonly model: string;
  readonly apiKey?: string;
  readonly timeoutMs: number;
}

type Reason = "timeout" | "cancelled" | "unreachable" | "refused" | "too_large" | "malformed";

/** Safe to log and record: it never quotes the URL, the key or the endpoint's reply. */
export class ModelError extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, problem: string) {
    super(`The model endpoint ${problem}`);
    this.reason = reason;
  }
}

const CHAT_REPLY_BYTES = 256 * 1024;
/** Room for 8,192 dimensions, pretty-printed. */
const BYTES_PER_EMBEDDING = 384 * 1024;

const choice = z.object({ message: z.object({ content: z.string() }) });
const chatReply = z.object({ choices: z.tuple([choice], z.unknown()) });
const embeddingsReply = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
});

export class ModelClient {
  readonly model: string;
  readonly timeoutMs: number;
  // Private, so that logging a client cannot print the key.
  readonly #endpoint: Endpoint;

  constructor(endpoint: Endpoint) {
    this.model = endpoint.model;
    this.timeoutMs = endpoint.timeoutMs;
    this.#endpoint = endpoint;
  }

  /** The text of the model's reply. `json` asks for a JSON object; the caller still checks it. */
  async chat(
    messages: readonly ChatMessage[],
    options: { maxTokens: number; json?: boolean; signal?: AbortSignal },
  ): Promise<string> {
    const request = {
      messages,
      max_tokens: options.maxTokens,
      temperature: 0,
      response_format: options.json ? { type: "json_object" } : undefined,
    };
    const text = await this.#post("chat/completions", request, CHAT_REPLY_BYTES, options.signal);
    return parseReply(chatReply, text).choices[0].message.content;
  }

  /** One vector for each text, in order and all of one length. */
  async embed(texts: readonly string[], options: { signal?: AbortSignal } = {}) {
    if (texts.length === 0) return [];
    const limit = texts.length * BYTES_PER_EMBEDDING;
    const text = await this.#post("embeddings", { input: texts }, limit, options.signal);
    const vectors = parseReply(embeddingsReply, text)
      .data.toSorted((one, other) => (one.index ?? 0) - (other.index ?? 0))
      .map(({ embedding }) => embedding);
    if (vectors.length !== texts.length || new Set(vectors.map((v) => v.length)).size > 1) {
      throw new ModelError("malformed", "did not give one vector of equal length for each text");
    }
    return vectors;
  }

  async #post(path: string, request: object, limit: number, signal?: AbortSignal) {
    const { url, model, apiKey, timeoutMs } = this.#endpoint;
    const target = new URL(url);
    target.pathname = `${target.pathname.replace(/\/$/, "")}/${path}`;
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(target, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        },
        body: JSON.stringify({ model, ...request }),
        // A redirect would take agents' text to a host that the operator never named.
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      if (response.ok) return await readAtMost(response, limit);
      await response.body?.cancel();
      throw new ModelError("refused", `answered HTTP ${response.status}`);
    } catch (error) {
      if (error instanceof ModelError) throw error;
      if (signal?.aborted) throw new ModelError("cancelled", "was no longer waited for");
      if (timeout.aborted) throw new ModelError("timeout", `did not answer in ${timeoutMs} ms`);
      throw new ModelError("unreachable", "could not be reached");
    }
  }
}

async function readAtMost({ body }: Response, limit: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) throw new ModelError("too_large", `sent more than ${limit} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseReply<Reply>(schema: z.ZodType<Reply>, text: string): Reply {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new ModelError("malformed", "sent a reply that is not in OpenAI's format");
  }
}
