import { hash } from "node:crypto";
import {
  agentProfile,
  type Caller,
  type DataOf,
  type EventType,
  type LoggedEvent,
  type OperatorRole,
  OWN_CREDENTIALS,
  type OwnerQuery,
  type Refusal,
  type ReplicaQuery,
  RequestRefused,
  SESSION_REVOKED,
} from "@unitares/contracts";
import { type Asking, ask } from "@unitares/event-log";
import { parseAgentName } from "../access/agent-id.ts";
import { holdsRole, type Operator, type Principal } from "../access/credentials.ts";
import type { Session } from "../access/sessions.ts";
import type { Door } from "./door.ts";
import type { Proof } from "./proof.ts";
import { badArgument, Refused, refused } from "./refused.ts";

export type Answered<Type> = Type extends EventType
  ? LoggedEvent<DataOf<Type>> & { readonly type: Type["name"] }
  : never;

/** A key, which picks its own partition, or a key in a partition that is already known. */
export type Target = string | { readonly key: string; readonly partition: number };

export interface CallOptions {
  readonly principal: Principal;
  readonly proof?: Proof;
  readonly session?: Session;
  /** `scope` names the tool or route, and `body` is what a repeat must match. */
  readonly idempotency?: { readonly scope: string; readonly key: string; readonly body: unknown };
  readonly traceparent?: string;
}

/** One authenticated request, and everything that a handler may do on its behalf. */
export class Call {
  readonly door: Door;
  readonly principal: Principal;
  readonly proof: Proof;
  readonly session: Session | undefined;
  readonly #options: CallOptions;
  #sessionChecked: Promise<void> | undefined;

  constructor(door: Door, options: CallOptions) {
    this.door = door;
    this.principal = options.principal;
    this.proof = options.proof ?? {};
    this.session = options.session;
    this.#options = options;
  }

  /** The calling agent's public id. Without a session, it refuses the call. */
  get agent(): string {
    return this.requireSession().agent;
  }

  requireSession(): Session {
    if (this.session) return this.session;
    const cause = this.proof.sessionId
      ? "This client_session_id is unknown or expired."
      : "No session.";
    const hint =
      "Call onboard, or identity with your agent_uuid, and pass its client_session_id on every call.";
    throw refused("SESSION_ERROR", `${cause} ${hint}`, {
      recovery: { reason: "no_session", hint },
    });
  }

  /** The caller's idempotency key as given, for handlers that derive an id from it. */
  get idempotencyKey(): string | undefined {
    return this.#options.idempotency?.key;
  }

  /** The public id of the agent that an argument names, by either of its UUIDs. */
  agentNamed(field: string, value: string): string {
    const named = parseAgentName(value);
    if (!named) throw badArgument(field, "must be an agent's agent_id or uuid");
    return named.id;
  }

  requireOperator(role: OperatorRole): Operator {
    const { operator } = this.principal;
    if (operator && holdsRole(this.principal, role)) return operator;
    const needs = operator ? `the ${role} role` : "an operator's token as the bearer token";
    throw refused("PERMISSION_DENIED", `This is for operators: it needs ${needs}.`);
  }

  /** Appends a request and returns the event that answers it. A refusal ends the call. */
  async submit<Data, const Answers extends readonly EventType[]>(
    request: EventType<Data>,
    target: Target,
    data: NoInfer<Data>,
    ...expected: Answers
  ): Promise<Answered<Answers[number]>> {
    const { log, requester } = this.door;
    const key = typeof target === "string" ? target : target.key;
    const partition = this.#partitionOf(target);
    // In the agent's own partition the decider checks the session's epoch, at no cost.
    if (this.session && partition !== log.partitionOf(this.session.agent))
      await this.checkSession();
    const answer = await requester.submit(request, data, {
      key,
      partition,
      by: this.#caller(),
      idempotency: this.#idempotency(request, key),
      trace: this.#options.traceparent,
      redact: (line) => this.#redact(line),
    });
    if (answer.type === RequestRefused.name) throw new Refused(answer.data as Refusal);
    if (expected.some(({ name }) => name === answer.type))
      return answer as Answered<Answers[number]>;
    throw new Error(`${request.name} was answered with ${answer.type}`);
  }

  /** Asks the owner of the target's partition. */
  askOwner<Input, Output>(
    query: OwnerQuery<Input, Output>,
    target: Target,
    input: NoInfer<Input>,
    asking?: Asking,
  ): Promise<Output> {
    const partition = this.#partitionOf(target);
    return this.#whileValid(ask(this.door.log, query, input, { ...asking, partition }));
  }

  /** Asks every partition's owner, and returns their answers in partition order. */
  askOwners<Input, Output>(
    query: OwnerQuery<Input, Output>,
    input: NoInfer<Input>,
  ): Promise<Output[]> {
    const { log } = this.door;
    const answers = log.allPartitions.map((partition) => ask(log, query, input, { partition }));
    return this.#whileValid(Promise.all(answers));
  }

  /** Asks any replica of the query's service. */
  ask<Input, Output>(
    query: ReplicaQuery<Input, Output>,
    input: NoInfer<Input>,
    asking?: Asking,
  ): Promise<Output> {
    return this.#whileValid(ask(this.door.log, query, input, asking));
  }

  /** Refuses the call if its session has been revoked. */
  checkSession(): Promise<void> {
    const { session, door } = this;
    this.#sessionChecked ??= (async () => {
      if (!session) return;
      const { agent } = session;
      const partition = door.log.partitionOf(agent);
      const profile = await ask(door.log, agentProfile, { agent }, { partition });
      if (!profile || profile.epoch > session.epoch)
        throw refused("SESSION_ERROR", SESSION_REVOKED);
    })();
    return this.#sessionChecked;
  }

  async #whileValid<Output>(reading: Promise<Output>): Promise<Output> {
    const [output] = await Promise.all([reading, this.checkSession()]);
    return output;
  }

  #partitionOf(target: Target): number {
    const { log } = this.door;
    if (typeof target === "string") return log.partitionOf(target);
    if (target.partition < log.partitions) return target.partition;
    throw refused("NOT_FOUND", "Nothing has that id.");
  }

  #caller(): Caller | undefined {
    const { session, principal } = this;
    if (!session && !principal.operator) return undefined;
    return { agent: session?.agent, epoch: session?.epoch, operator: principal.operator?.name };
  }

  #idempotency(request: EventType, target: string) {
    if (!this.#options.idempotency) return undefined;
    const { scope, key, body } = this.#options.idempotency;
    const { operator, enrolment } = this.principal;
    const caller = this.session?.agent ?? [operator?.name, enrolment?.name];
    const short = (parts: unknown[]) =>
      hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);
    return { key: short([caller, scope, request.name, key]), digest: short([target, body]) };
  }

  /** Agents quote their own credentials in notes and summaries. */
  #redact(line: string): string {
    let text = line.replace(OWN_CREDENTIALS, "[masked]");
    if (this.session) text = text.replaceAll(this.session.uuid, this.session.agent);
    for (const token of this.door.credentials.tokens) {
      // A short or odd token could match the event's own structure.
      if (/^[\w+/=.~-]{16,}$/.test(token)) text = text.replaceAll(token, "[masked]");
    }
    return text;
  }
}
