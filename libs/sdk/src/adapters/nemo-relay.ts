import { EventEmitter, once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import relay from "nemo-relay-node";
import plugins, { type PluginContext } from "nemo-relay-node/plugin";
import { messageOf } from "../errors.ts";
import { Governor } from "../runs/governor.ts";
import type { GovernorOptions } from "../runs/options.ts";
import { REFUSAL_PREFIX, type Run } from "../runs/run.ts";

/** After everyone else's middleware, so that the gate sees the arguments that the tool gets. */
const LAST = 2 ** 31 - 1;
const LATEST_START_MS = 2000;

interface RelayEvent {
  readonly kind: "scope" | "mark";
  readonly uuid: string;
  readonly parent_uuid: string | null;
  readonly name: string;
  readonly category: string | null;
  readonly scope_category?: "start" | "end";
  readonly data: { readonly rejected?: unknown; readonly rejection_reason?: unknown } | null;
}

type Registrar = Pick<
  PluginContext,
  | "registerSubscriber"
  | "registerToolConditionalExecutionGuardrail"
  | "registerToolExecutionIntercept"
>;

/** Governs every Relay scope in this process. Each root scope is one run. */
export function govern(options?: GovernorOptions): { close(): Promise<void> } {
  const scopes = attach(relay, options);
  return {
    async close() {
      await scopes.flush();
      relay.deregisterToolExecutionIntercept("unitares");
      relay.deregisterToolConditionalExecutionGuardrail("unitares");
      relay.deregisterSubscriber("unitares");
    },
  };
}

/** Registers the plugin kind `unitares`. A component's `config` overrides these options. */
export function install(options?: GovernorOptions): { flush(): Promise<void> } {
  const attached: Scopes[] = [];
  plugins.register("unitares", {
    register(config, context) {
      attached.push(attach(context, { ...options, ...config }));
    },
  });
  return {
    async flush() {
      await Promise.all(attached.map((scopes) => scopes.flush()));
    },
  };
}

function attach(registrar: Registrar, options: GovernorOptions | undefined): Scopes {
  const scopes = new Scopes(new Governor("nemo-relay", options));
  registrar.registerSubscriber("unitares", (event) =>
    scopes.follow(event as unknown as RelayEvent),
  );
  registrar.registerToolConditionalExecutionGuardrail("unitares", LAST, async (tool) => {
    const run = await scopes.currentRun();
    return run.requireGoodStanding({ tool }).then(() => null, messageOf);
  });
  registrar.registerToolExecutionIntercept("unitares", LAST, async ({ toolName, args }, next) => {
    const run = await scopes.currentRun();
    return run.execute({ tool: toolName, input: args }, () => next(args));
  });
  return scopes;
}

/** Which run each open scope belongs to. */
class Scopes {
  readonly #governor: Governor;
  readonly #open = new Map<string, { readonly run: Run; readonly isTop: boolean }>();
  readonly #starts = new EventEmitter().setMaxListeners(0);
  readonly #ending = new Set<Promise<void>>();
  /** For calls outside any scope. */
  readonly #unscoped: Run;

  constructor(governor: Governor) {
    this.#governor = governor;
    this.#unscoped = governor.startRun();
  }

  async currentRun(): Promise<Run> {
    const { uuid, parentUuid } = relay.getHandle();
    // Events arrive a moment late, and a call must not be judged under the wrong identity.
    if (parentUuid && !this.#open.has(uuid)) await this.#heardOf(uuid);
    return this.#open.get(uuid)?.run ?? this.#unscoped;
  }

  /** Not `flushSubscribers`: inside a guardrail it can wait for the very call that is being judged. */
  async #heardOf(uuid: string): Promise<void> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), LATEST_START_MS);
    await once(this.#starts, uuid, { signal: patience.signal }).catch(() => nextTurn());
    clearTimeout(timer);
    // It began before we subscribed.
    if (!this.#open.has(uuid)) this.#open.set(uuid, { run: this.#unscoped, isTop: false });
  }

  follow(event: RelayEvent): void {
    const { kind, uuid, name, category, scope_category: phase, data } = event;
    const parent = this.#open.get(event.parent_uuid ?? "")?.run;
    if (kind === "mark") {
      const reason = data?.rejected === true ? data.rejection_reason : undefined;
      const isForeign = typeof reason === "string" && !reason.startsWith(REFUSAL_PREFIX);
      if (isForeign) (parent ?? this.#unscoped).rejected({ tool: name });
    } else if (phase === "end") {
      if (category === "llm") (parent ?? this.#unscoped).modelCalled();
      this.#close(uuid);
    } else if (!["llm", "tool", "guardrail"].includes(category ?? "")) {
      const isAgent = !parent || category === "agent";
      const run = isAgent ? this.#governor.startRun({ name, parent }) : parent;
      this.#open.set(uuid, { run, isTop: run !== parent });
    } else this.#open.set(uuid, { run: parent ?? this.#unscoped, isTop: false });
    if (phase === "start") this.#starts.emit(uuid);
  }

  async flush(): Promise<void> {
    await relay.flushSubscribers();
    const runs = [this.#unscoped, ...[...this.#open.values()].map(({ run }) => run)];
    await Promise.all([...this.#ending, ...runs.map((run) => run.flush())]);
  }

  #close(uuid: string): void {
    const scope = this.#open.get(uuid);
    this.#open.delete(uuid);
    if (!scope?.isTop) return;
    const ending = scope.run.flush().finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }
}
