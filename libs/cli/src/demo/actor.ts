import type { ServerClient } from "../server-client.ts";
import { type Character, STEPS } from "./fleet.ts";

export interface CheckInReply {
  readonly prediction_id: string;
  readonly decision: { action: string; sub_action: string; reason?: string; guidance?: string };
  readonly metrics: Record<"E" | "I" | "S" | "V" | "risk", number>;
}

type Onboarding = Record<"client_session_id" | "agent_id" | "uuid", string>;

/** A character that has onboarded. It has no more rights than any agent. */
export class Actor {
  readonly character: Character;
  readonly verdicts: string[] = [];
  last: CheckInReply | undefined;
  readonly #server: ServerClient;
  readonly #onboarding: Onboarding;

  private constructor(character: Character, server: ServerClient, onboarding: Onboarding) {
    this.character = character;
    this.#server = server;
    this.#onboarding = onboarding;
  }

  static async onboard(character: Character, server: ServerClient, parent?: Actor): Promise<Actor> {
    const { name, zone } = character;
    const lineage = parent && {
      parent_agent_id: parent.#onboarding.uuid,
      spawn_reason: "subagent",
    };
    const wanted = { name, zone, force_new: true, ...lineage };
    return new Actor(character, server, await server.call<Onboarding>("onboard", wanted));
  }

  get id(): string {
    return this.#onboarding.agent_id;
  }

  get isPaused(): boolean {
    return this.last?.decision.action === "pause";
  }

  call<Reply = Record<string, unknown>>(tool: string, args: object): Promise<Reply> {
    const { client_session_id } = this.#onboarding;
    return this.#server.call<Reply>(tool, { client_session_id, ...args });
  }

  /** Checks in and reports each result, until its script ends or the server pauses it. */
  async work(): Promise<void> {
    while (this.verdicts.length < (this.character.steps ?? STEPS) && !this.isPaused) {
      const { text, complexity, confidence, passes } = this.character.step(
        this.verdicts.length + 1,
      );
      const report = { response_text: text, complexity, confidence, response_mode: "compact" };
      this.last = await this.call<CheckInReply>("process_agent_update", report);
      this.verdicts.push(this.last.decision.sub_action);
      await this.call("outcome_event", {
        prediction_id: this.last.prediction_id,
        outcome_type: passes ? "test_passed" : "test_failed",
        detail: { tool: "pytest", exit_code: passes ? 0 : 1 },
      });
    }
  }
}
