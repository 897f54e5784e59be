import { randomUUID } from "node:crypto";
import { pause } from "@unitares/event-log";
import type { Reply } from "../../support/rest.ts";
import type { Span } from "../checker/history.ts";
import type { Dice } from "../dice.ts";

/** Shorter than a change of owner, so that retries race with the attempts that they replace. */
const ATTEMPT_MS = 2000;
const BACK_OFF_MS = 150;

export interface Answer extends Span {
  readonly reply: Reply;
}

/** What a client cannot do without: verdicts and other writes never need the database. */
export type Need = "verdicts" | "owners" | "database";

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
    for (; ; await pause(BACK_OFF_MS, this.#abandon)) {
      this.#abandon.throwIfAborted();
      const reply = await this.#attempt(path, { body: JSON.stringify(body), headers });
      if (reply) {
        const span = { sentAt, answeredAt: Date.now() };
        if (prodding === this.#prodded) this.proof ??= span;
        return { ...span, reply };
      }
      this.retries++;
    }
  }

  async #attempt(path: string, init: RequestInit): Promise<Reply | undefined> {
    const url = this.#doorDice.pick(this.#entrance.doors()) + path;
    try {
      const signal = AbortSignal.timeout(ATTEMPT_MS);
      const response = await fetch(url, { ...init, method: "POST", signal });
      const reply = (await response.json()) as Reply;
      this.trouble = response.status === 503 ? JSON.stringify(reply) : undefined;
      return this.trouble ? undefined : reply;
    } catch (error) {
      this.trouble = String(error);
      return undefined;
    }
  }
}
