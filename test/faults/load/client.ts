import { randomUUID } from "node:crypto";
import { pause } from "@unitares/event-log";
import type { Reply } from "../../support/rest.ts";
import type { Span } from "../checker/history.ts";
import type { Dice } from "../dice.ts";

/** Shorter than a change of owner, so that retries race with the attempts before them. */
const RETRY_MS = 2000;
const BACK_OFF_MS = 150;

export interface Answer extends Span {
  readonly reply: Reply;
}

/** Owners answer from memory. Lists and anchors come from any replica, and lists from its database. */
export type Need = "owners" | "replicas";

export interface Entrance {
  /** Every front door's address, including any that has just died. */
  doors(): readonly string[];
  readonly operatorToken: string;
}

/** One caller, with one call at a time. It repeats a call, at any door, until it has an answer. */
export class Client {
  readonly name: string;
  readonly need: Need;
  readonly dice: Dice;
  /** The mean rest before a call. */
  restMs = 0;
  retries = 0;
  /** Why the last attempt failed, until one succeeds. */
  trouble: string | undefined;
  /** The first answer to a call that was made after the last `prod`. */
  proof: Span | undefined;
  readonly #entrance: Entrance;
  readonly #abandon: AbortSignal;
  readonly #doorDice: Dice;
  #prodded = new AbortController();

  constructor(name: string, need: Need, dice: Dice, entrance: Entrance, abandon: AbortSignal) {
    this.name = name;
    this.need = need;
    this.dice = dice;
    this.#doorDice = dice.fork();
    this.#entrance = entrance;
    this.#abandon = abandon;
  }

  /** Has it call without rest until it has a new `proof`. */
  prod(): void {
    this.proof = undefined;
    this.#prodded.abort();
    this.#prodded = new AbortController();
  }

  /** Throws on any refusal but those `expected`. */
  async call(name: string, args: object, ...expected: string[]): Promise<Answer> {
    return this.#callTool(name, args, expected, {});
  }

  async operate(name: string, args: object, ...expected: string[]): Promise<Answer> {
    const authorization = `Bearer ${this.#entrance.operatorToken}`;
    return this.#callTool(name, args, expected, { authorization });
  }

  async lease(route: string, body: object, ...expected: string[]): Promise<Answer> {
    const answer = await this.#post(`/v1/lease/${route}`, body, {});
    const { reply } = answer;
    if (reply.ok || expected.includes(reply.error)) return answer;
    throw new Error(`${route} was answered with ${JSON.stringify(reply)}`);
  }

  async #callTool(name: string, args: object, expected: string[], headers: object) {
    const keyed = { ...headers, "idempotency-key": randomUUID() };
    const answer = await this.#post("/v1/tools/call", { name, arguments: args }, keyed);
    const reply: Reply | undefined = answer.reply.result;
    if (reply?.success || (reply && expected.includes(reply.error_code)))
      return { ...answer, reply };
    throw new Error(`${name} was answered with ${JSON.stringify(answer.reply)}`);
  }

  async #post(path: string, body: object, headers: Record<string, string>): Promise<Answer> {
    const restMs = this.dice.below(2 * this.restMs);
    if (this.proof) await pause(restMs, this.#prodded.signal);
    const prodding = this.#prodded;
    const sentAt = Date.now();
    const reply = await this.#insist(path, { method: "POST", body: JSON.stringify(body), headers });
    const span = { sentAt, answeredAt: Date.now() };
    this.trouble = undefined;
    if (prodding === this.#prodded) this.proof ??= span;
    return { ...span, reply };
  }

  /** Earlier attempts stay open beside later ones, and the first answer to come is the one told. */
  async #insist(path: string, request: RequestInit): Promise<Reply> {
    const settled = new AbortController();
    const signal = AbortSignal.any([settled.signal, this.#abandon]);
    const { promise: answer, resolve } = Promise.withResolvers<Reply>();
    const attempt = async () => {
      const url = this.#doorDice.pick(this.#entrance.doors()) + path;
      try {
        const response = await fetch(url, { ...request, signal });
        const reply = (await response.json()) as Reply;
        if (response.status === 503) throw new Error(JSON.stringify(reply));
        resolve(reply);
        settled.abort();
      } catch (error) {
        if (!signal.aborted) this.trouble = String(error);
        await pause(BACK_OFF_MS, signal);
      }
    };
    for (; ; this.retries++) {
      await Promise.race([attempt(), pause(RETRY_MS, signal)]);
      if (settled.signal.aborted) return answer;
      this.#abandon.throwIfAborted();
    }
  }
}
