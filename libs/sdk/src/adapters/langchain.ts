import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { parseObject } from "../json.ts";
import { Governor } from "../runs/governor.ts";
import type { GovernorOptions } from "../runs/options.ts";
import { enclosingRun, type Run, type Step } from "../runs/run.ts";

interface Configurable {
  withConfig(config: { callbacks: BaseCallbackHandler[] }): unknown;
}

/** Governs a `createAgent` agent, a compiled graph or any runnable. Each invocation is one run. */
export function govern<Subject extends Configurable>(
  subject: Subject,
  options?: GovernorOptions,
): ReturnType<Subject["withConfig"]> {
  const callbacks = [new GovernanceCallbacks(options)];
  return subject.withConfig({ callbacks }) as ReturnType<Subject["withConfig"]>;
}

/** A chain or a tool that is in progress. */
interface Span {
  readonly run: Run;
  /** It began the run, and ends it. */
  readonly isTop: boolean;
  readonly step?: Step;
}

/** Shared by all handlers: a governed agent inside another carries both, and must count once. */
const spans = new Map<string, Span>();
const starting = new Set<string>();
const counted = new WeakSet<object>();

/** The handler behind `govern`, for a `callbacks` list of your own. */
export class GovernanceCallbacks extends BaseCallbackHandler {
  readonly name = "unitares";
  readonly #governor: Governor;

  constructor(options?: GovernorOptions) {
    // Otherwise LangChain neither waits for the gate nor heeds its refusal.
    super({ raiseError: true });
    this.#governor = new Governor("langchain", options);
  }

  override copy(): this {
    return this;
  }

  // LangChain passes these in another order than it declares.
  override handleChainStart(_chain: unknown, _inputs: unknown, id: string, ...rest: unknown[]) {
    const [parentId, , , , name] = rest as (string | undefined)[];
    if (!spans.has(id)) spans.set(id, this.#spanUnder(parentId, name));
  }

  override handleChainEnd(_outputs: unknown, id: string) {
    return close(id);
  }

  override handleChainError(_error: unknown, id: string) {
    return close(id);
  }

  override handleLLMEnd(output: object, _id: string, parentId?: string) {
    if (counted.has(output)) return;
    counted.add(output);
    spans.get(parentId ?? "")?.run.modelCalled();
  }

  override async handleToolStart(
    serialized: { id: string[] },
    text: string,
    id: string,
    parentId?: string,
    _tags?: string[],
    _metadata?: unknown,
    name = serialized.id.at(-1) ?? "tool",
  ) {
    if (starting.has(id)) return;
    starting.add(id);
    try {
      const parent = spans.get(parentId ?? "");
      const { run, isTop } = parent
        ? { ...parent, isTop: false }
        : this.#spanUnder(undefined, name);
      const step = await run.admit({ tool: name, input: parseObject(text) ?? text });
      spans.set(id, { run, isTop, step });
    } finally {
      starting.delete(id);
    }
  }

  override handleToolEnd(output: { status?: unknown } | undefined, id: string) {
    const step = spans.get(id)?.step;
    if (output?.status === "error") step?.failed();
    else step?.succeeded();
    return close(id);
  }

  override handleToolError(error: Error & { is_bubble_up?: boolean }, id: string) {
    const step = spans.get(id)?.step;
    // LangGraph throws to wait for a person or to leave a subgraph. Neither is a failure.
    if (error?.is_bubble_up || error?.name === "AbortError") step?.abandoned();
    else step?.failed(error);
    return close(id);
  }

  /** A chain that a tool starts is a subagent. */
  #spanUnder(parentId: string | undefined, name: string | undefined): Span {
    const above = spans.get(parentId ?? "");
    if (above && !above.step) return { run: above.run, isTop: false };
    const parent = above?.run ?? enclosingRun();
    const run = this.#governor.startRun({ name, parent });
    return { run, isTop: run !== parent };
  }
}

async function close(id: string): Promise<void> {
  const span = spans.get(id);
  spans.delete(id);
  if (span?.isTop) await span.run.end();
}
