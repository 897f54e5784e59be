import { setTimeout as sleep } from "node:timers/promises";
import type { Run, Step } from "@unitares/sdk";
import { explainFailure } from "../failure.ts";
import { errorReply, isFields, type Message, parseMessage, refusalReply } from "./message.ts";
import type { ToolCalls } from "./tool-calls.ts";
import { lineOf, type Receive, type Upstream } from "./upstream.ts";

const PARSE_ERROR = -32_700;
const INVALID_REQUEST = -32_600;
const INVALID_PARAMS = -32_602;
const INTERNAL_ERROR = -32_603;
const LAST_DECISIONS_MS = 2000;

interface OpenCall {
  readonly cancel: AbortController;
  /** Set once the gate has let the call through. */
  step?: Step;
}

/** Stands between one MCP client and one server. Only `tools/call` is ever held back. */
export class Relay {
  readonly #run: Run;
  readonly #tools: ToolCalls;
  readonly #toClient: Receive;
  readonly #calls = new Map<Message["id"], OpenCall>();
  readonly #listings = new Set<Message["id"]>();
  readonly #deciding = new Set<Promise<unknown>>();

  constructor(run: Run, tools: ToolCalls, toClient: Receive) {
    this.#run = run;
    this.#tools = tools;
    this.#toClient = toClient;
  }

  async fromClient(line: Buffer, upstream: Upstream): Promise<void> {
    const message = parseMessage(line);
    // A more lenient parser might find a tool call in what this one cannot read.
    if (!message) {
      if (line.toString().trim())
        await this.#reply(errorReply(null, PARSE_ERROR, "Not a JSON-RPC message."));
      return;
    }
    if (Array.isArray(message)) {
      if (!upstream.isPipe || message.some(isToolCall)) {
        for (const each of message) await this.fromClient(lineOf(each), upstream);
      } else await this.#forward({}, line, upstream);
      return;
    }
    if (isToolCall(message)) return this.#gate(message, line, upstream);
    if (message.method === "tools/list") this.#listings.add(message.id);
    if (message.method === "notifications/cancelled")
      this.#cancel(message.params?.requestId as Message["id"]);
    const sent = this.#forward(message, line, upstream);
    // Over HTTP a request is open until its reply, which may wait on the client's next message.
    if (upstream.isPipe || message.id === undefined) await sent;
  }

  async fromServer(line: Buffer): Promise<void> {
    const passed = this.#toClient(line);
    const awaited = this.#calls.size + this.#listings.size > 0;
    for (const message of awaited ? [parseMessage(line) ?? []].flat() : []) {
      if (message.method === undefined) this.#settle(message);
    }
    await passed;
  }

  /** For when the client has gone: calls at the gate get a moment to pass, and held ones are dropped. */
  async finishDeciding(): Promise<void> {
    await Promise.race([
      Promise.all(this.#deciding),
      sleep(LAST_DECISIONS_MS, undefined, { ref: false }),
    ]);
    for (const [id, { step }] of this.#calls) if (!step) this.#cancel(id);
  }

  /** It does not wait for the gate, so that a held call stops nothing else. */
  async #gate(request: Message, line: Buffer, upstream: Upstream): Promise<void> {
    const { id, params } = request;
    const input = params?.arguments ?? {};
    if (id === undefined || id === null || this.#calls.has(id))
      return this.#reply(errorReply(id, INVALID_REQUEST, "A tool call needs an id of its own."));
    if (typeof params?.name !== "string" || !isFields(input))
      return this.#reply(
        errorReply(id, INVALID_PARAMS, "A tool call needs a name, and an object as its arguments."),
      );

    const open: OpenCall = { cancel: new AbortController() };
    const { signal } = open.cancel;
    this.#calls.set(id, open);
    const decided = this.#run.admit(this.#tools.callOf(params.name, input, signal)).then(
      (step) => {
        if (signal.aborted) return step.abandoned();
        open.step = step;
        void this.#forward(request, line, upstream);
      },
      async (error: unknown) => {
        if (signal.aborted) return;
        this.#calls.delete(id);
        await this.#reply(refusalReply(request, refusalText(error)));
      },
    );
    this.#deciding.add(decided);
    void decided.finally(() => this.#deciding.delete(decided));
  }

  async #forward({ id, method }: Message, line: Buffer, upstream: Upstream): Promise<void> {
    try {
      await upstream.send(line);
    } catch (error) {
      const message = `The MCP server could not be reached: ${explainFailure(error)}`;
      if (id === undefined || method === undefined) return console.error(`unitares: ${message}`);
      // The agent is not to blame for it.
      this.#cancel(id);
      this.#listings.delete(id);
      await this.#reply(errorReply(id, INTERNAL_ERROR, message));
    }
  }

  #settle({ id, result, error }: Message): void {
    if (this.#listings.delete(id)) this.#tools.learn(result?.tools);
    const step = this.#calls.get(id)?.step;
    if (!step) return;
    this.#calls.delete(id);
    // A task, or a request for more input, is not yet a result.
    const isUnfinished =
      result?.task !== undefined || (result?.resultType ?? "complete") !== "complete";
    if (error || result?.isError === true) step.failed();
    else if (isUnfinished) step.abandoned();
    else step.succeeded();
  }

  #cancel(id: Message["id"]): void {
    const open = this.#calls.get(id);
    this.#calls.delete(id);
    open?.cancel.abort();
    open?.step?.abandoned();
  }

  #reply(message: object): Promise<void> {
    return this.#toClient(lineOf(message));
  }
}

function isToolCall({ method }: Message): boolean {
  return method === "tools/call";
}

/** The SDK's advice on an unknown tool is for its adapters' options. The proxy has a flag. */
function refusalText(error: unknown): string {
  const flag =
    "Or the user can name it in the proxy's --harmless, if it only makes local changes that can be undone (development zone only).";
  return (error as Error).message.replace(/Or the developer can describe it.*$/s, flag);
}
