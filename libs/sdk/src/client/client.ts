import { IdentityDriftError, isRefusal } from "../errors.ts";
import { type CallOptions, Connection, type ConnectionOptions } from "./connection.ts";
import type { IdentityReply, ReplyOf } from "./replies.ts";
import type { ToolArguments } from "./tool-arguments.ts";

export type ToolName = keyof ToolArguments;

/** The arguments may be left out when the tool requires none. */
export type CallParameters<Name extends ToolName> =
  Record<never, never> extends ToolArguments[Name]
    ? [args?: ToolArguments[Name], options?: CallOptions]
    : [args: ToolArguments[Name], options?: CallOptions];

/** What resumes an agent. Whoever holds it can act as that agent. */
export interface Credentials {
  readonly agent_uuid: string;
  readonly continuity_token?: string;
}

type Onboarding = Omit<ToolArguments["onboard"], "force_new" | "orchestrated">;

/** A server, as seen without an identity. With an operator's token it can do what operators can. */
export class Client {
  readonly connection: Connection;

  constructor(options?: ConnectionOptions) {
    this.connection = new Connection(options);
  }

  call<Name extends ToolName>(name: Name, ...[args, options]: CallParameters<Name>) {
    return this.connection.callTool(name, args ?? {}, options) as Promise<ReplyOf<Name>>;
  }

  /** Mints a new identity. */
  async onboard(args: Onboarding = {}, options?: CallOptions): Promise<Agent> {
    return new Agent(this, await this.call("onboard", { ...args, force_new: true }, options));
  }

  /** Resumes an identity, and never mints one. */
  async resume(credentials: Credentials, options?: CallOptions): Promise<Agent> {
    return new Agent(this, await resumeSession(this, credentials, options));
  }
}

/** One identity. Its secrets are in private fields, so logging it shows none of them. */
export class Agent {
  readonly client: Client;
  /** The public id, by which operators and other agents know it. */
  readonly id: string;
  #identity: IdentityReply;

  constructor(client: Client, identity: IdentityReply) {
    this.client = client;
    this.id = identity.agent_id;
    this.#identity = identity;
  }

  /** The server's reply to the onboarding or the latest resume. It holds secrets. */
  get identity(): IdentityReply {
    return this.#identity;
  }

  get credentials(): Required<Credentials> {
    const { agent_uuid, continuity_token } = this.#identity;
    return { agent_uuid, continuity_token };
  }

  /** Calls a tool as this agent. An expired session is renewed. */
  async call<Name extends ToolName>(name: Name, ...[args, options]: CallParameters<Name>) {
    const send = () => {
      const { client_session_id } = this.#identity;
      const reply = this.client.connection.callTool(name, { ...args, client_session_id }, options);
      return reply as Promise<ReplyOf<Name>>;
    };
    try {
      return await send();
    } catch (error) {
      if (!isRefusal(error, "SESSION_ERROR", "HTTP_401")) throw error;
      this.#identity = await resumeSession(this.client, this.credentials, {
        signal: options?.signal,
      });
      return send();
    }
  }

  checkIn(args?: ToolArguments["process_agent_update"], options?: CallOptions) {
    return this.call("process_agent_update", args, options);
  }

  recordOutcome(args: ToolArguments["outcome_event"], options?: CallOptions) {
    return this.call("outcome_event", args, options);
  }

  /** The agent's state and last verdict, without checking in. */
  standing(options?: CallOptions) {
    return this.call("get_governance_metrics", {}, options);
  }

  recover(args?: ToolArguments["self_recovery"], options?: CallOptions) {
    return this.call("self_recovery", args, options);
  }

  /** Mints a subagent in this agent's lineage. */
  spawn(args: Omit<Onboarding, "parent_agent_id"> = {}, options?: CallOptions): Promise<Agent> {
    // Unlike the UUID, the token proves the parent in every zone and after a revocation.
    const parent_agent_id = this.#identity.continuity_token;
    return this.client.onboard({ spawn_reason: "subagent", ...args, parent_agent_id }, options);
  }
}

async function resumeSession(client: Client, credentials: Credentials, options?: CallOptions) {
  const { agent_uuid, continuity_token } = credentials;
  // The server mints an identity for a call that names none.
  if (!agent_uuid?.trim()) throw new TypeError("Resuming needs the agent_uuid from onboarding.");
  const args = { agent_uuid, continuity_token, resume: true };
  const reply = await client.call("identity", args, options);
  if (reply.agent_uuid === agent_uuid.trim().toLowerCase()) return reply;
  throw new IdentityDriftError("The server resumed another identity than the one asked for.");
}
