import { randomUUID } from "node:crypto";

/** A tool's reply. Tests reach into it freely, and their assertions check its shape. */
// biome-ignore lint/suspicious/noExplicitAny: the shape is what each test is there to check
export type Reply = Record<string, any>; // oxlint-disable-line typescript/no-explicit-any

/** A client of `/v1/tools/call` that shares no code with the product. */
export class Rest {
  readonly url: string;
  readonly #token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.#token = token;
  }

  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.#token) headers.set("authorization", `Bearer ${this.#token}`);
    return fetch(this.url + path, { ...init, headers });
  }

  /** The tool's result, successful or not. Any status but 200 is thrown. */
  async call(name: string, args: object = {}): Promise<Reply> {
    const body = JSON.stringify({ name, arguments: args });
    const response = await this.fetch("/v1/tools/call", { method: "POST", body });
    if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
    return ((await response.json()) as { result: Reply }).result;
  }

  async onboard(args: object = {}): Promise<Agent> {
    const reply = await this.call("onboard", {
      name: randomUUID().slice(0, 8),
      force_new: true,
      ...args,
    });
    if (!reply.success) throw new Error(reply.error);
    return new Agent(this, reply);
  }
}

/** An onboarded agent, whose calls carry its session. */
export class Agent {
  readonly rest: Rest;
  readonly onboarding: Reply;
  readonly id: string;
  readonly uuid: string;
  readonly session: string;

  constructor(rest: Rest, onboarding: Reply) {
    this.rest = rest;
    this.onboarding = onboarding;
    this.id = onboarding.agent_id;
    this.uuid = onboarding.uuid;
    this.session = onboarding.client_session_id;
  }

  /** The same agent, talking to another address: a restarted server, or another replica. */
  via(rest: Rest): Agent {
    return new Agent(rest, this.onboarding);
  }

  call(name: string, args: object = {}): Promise<Reply> {
    return this.rest.call(name, { client_session_id: this.session, ...args });
  }

  checkIn(args: object = {}): Promise<Reply> {
    const usual = { response_text: "Tidied the loader", complexity: 0.4, response_mode: "compact" };
    return this.call("process_agent_update", { ...usual, ...args });
  }

  /** Claims success and fails, until the server pauses it. Returns the check-in that did. */
  async failUntilPaused(): Promise<Reply> {
    for (let step = 0; step < 60; step++) {
      const reply = await this.checkIn({
        response_text: `Attempt ${step} will pass`,
        confidence: 0.95,
      });
      if (reply.action === "pause") return reply;
      await this.call("outcome_event", {
        outcome_type: "test_failed",
        prediction_id: reply.prediction_id,
        detail: { tool: "pytest", exit_code: 1 },
      });
    }
    throw new Error("Sixty confident failures did not pause the agent");
  }
}
