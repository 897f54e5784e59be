import { randomUUID } from "node:crypto";
import { type Agent, Client } from "../client/client.ts";
import { wholeNumber } from "../settings.ts";
import type { GovernorOptions } from "./options.ts";
import { MAX_RESULTS_PER_CHECK_IN } from "./reporter.ts";
import { Run } from "./run.ts";

const LONGEST_NAME = 200;

export interface RunOptions {
  /** The framework's name for the agent. */
  readonly name?: string;
  /** The run that this one is a subagent of. */
  readonly parent?: Run;
  /** Carries on an identity and a run from another process, and mints none. */
  readonly agent?: Agent;
  readonly runId?: string;
}

/** What every adapter is built on. It knows no framework. */
export class Governor {
  readonly client: Client;
  readonly #options: GovernorOptions;
  readonly #framework: string;

  constructor(framework: string, options: GovernorOptions = {}) {
    const { checkInEveryToolCalls = 1, gateFails = "closed", checkInsFail = "open" } = options;
    wholeNumber("checkInEveryToolCalls", checkInEveryToolCalls, 1, MAX_RESULTS_PER_CHECK_IN);
    for (const [name, way] of Object.entries({ gateFails, checkInsFail })) {
      if (!["open", "closed"].includes(way))
        throw new TypeError(`${name} must be "open" or "closed", not ${way}.`);
    }
    this.client = new Client(options);
    this.#options = options;
    this.#framework = framework;
  }

  /** A run with a fresh identity. A subagent gets its parent's run unless `subagentIdentities` is on. */
  startRun({ name, parent, agent, runId }: RunOptions = {}): Run {
    if (parent && !this.#options.subagentIdentities) return parent;
    const label = (parent ? name : (this.#options.name ?? name)) || this.#framework;
    const args = { name: label.slice(0, LONGEST_NAME), client_hint: this.#framework };
    const identify = async () =>
      agent ?? (parent ? (await parent.agent()).spawn(args) : this.client.onboard(args));
    // A run's budget covers its subagents.
    return new Run(runId ?? parent?.id ?? randomUUID(), identify, this.#options);
  }
}
