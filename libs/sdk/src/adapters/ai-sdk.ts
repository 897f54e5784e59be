import { type Tool, ToolLoopAgent, type ToolSet } from "ai";
import { Governor } from "../runs/governor.ts";
import type { GovernorOptions } from "../runs/options.ts";
import { enclosingRun, type Run, type Step } from "../runs/run.ts";

type Listener = (event: never) => unknown;

/** What the adapter touches of a call's or an agent's settings. */
interface Settings {
  readonly id?: string;
  readonly tools?: ToolSet;
  readonly prepareCall?: (call: Settings) => Settings | PromiseLike<Settings>;
  readonly onStepEnd?: Listener;
  readonly onStepFinish?: Listener;
  readonly onEnd?: Listener;
  readonly onFinish?: Listener;
  readonly onAbort?: Listener;
}

type Execute = NonNullable<Tool["execute"]>;
type Governable = ((settings: never) => unknown) | { readonly version: "agent-v1" };

/** Governs `generateText`, `streamText` or a `ToolLoopAgent`. Each call of the result is one run. */
export function govern<Subject extends Governable>(
  subject: Subject,
  options?: GovernorOptions,
): Subject {
  const governor = new Governor("ai-sdk", options);
  const inNewRun = (name: string | undefined, start: (run: Run) => unknown) => {
    const run = governor.startRun({ name, parent: enclosingRun() });
    const result = start(run);
    if (!(result instanceof Promise)) return result;
    return result.catch(async (error: unknown) => {
      await run.end();
      throw error;
    });
  };
  if (typeof subject === "function") {
    const call = subject as (settings: Settings) => unknown;
    const governed = (settings: Settings) =>
      inNewRun(undefined, (run) => call(gated(observed(settings, run), run)));
    return governed as unknown as Subject;
  }
  if (!(subject instanceof ToolLoopAgent))
    throw new TypeError("govern takes generateText, streamText or a ToolLoopAgent.");

  const settings = subject.settings as Settings;
  const governedMethod = (method: "generate" | "stream") => (call: never) =>
    inNewRun(settings.id, (run) => {
      // `prepareCall` may swap the tools, so they are gated after it.
      const prepareCall = async (base: Settings) =>
        gated((await settings.prepareCall?.(base)) ?? base, run);
      return new ToolLoopAgent({ ...observed(settings, run), prepareCall } as never)[method](call);
    });
  return Object.assign(Object.create(subject) as Subject, {
    generate: governedMethod("generate"),
    stream: governedMethod("stream"),
  });
}

function observed(settings: Settings, run: Run): Settings {
  const { onStepFinish, onFinish, onStepEnd = onStepFinish, onEnd = onFinish, onAbort } = settings;
  const before = (theirs: Listener | undefined, ours: () => unknown) => async (event: never) => {
    await ours();
    await theirs?.(event);
  };
  return {
    ...settings,
    onStepEnd: before(onStepEnd, () => run.modelCalled()),
    onEnd: before(onEnd, () => run.end()),
    onAbort: before(onAbort, () => run.end()),
  };
}

function gated(settings: Settings, run: Run): Settings {
  if (!settings.tools) return settings;
  const tools = Object.entries(settings.tools).map(([name, tool]) => [
    name,
    tool.execute ? { ...tool, execute: gatedExecute(name, tool as Tool, tool.execute, run) } : tool,
  ]);
  return { ...settings, tools: Object.fromEntries(tools) as ToolSet };
}

function gatedExecute(name: string, tool: Tool, execute: Execute, run: Run): Execute {
  async function* outputs(...[input, context]: Parameters<Execute>): AsyncGenerator {
    const step: Step = await run.admit({ tool: name, input, signal: context.abortSignal });
    try {
      const governed = {
        ...context,
        get abortSignal() {
          return step.signal;
        },
      };
      const result: unknown = await run.enclose(() => execute.call(tool, input, governed));
      let last = result;
      if (isStream(result)) for await (last of enclosed(result, run)) yield last;
      else yield result;
      // An MCP tool reports failure in its result.
      if ((last as { isError?: unknown } | undefined)?.isError === true) step.failed();
      else step.succeeded();
    } catch (error) {
      step.failed(error);
      throw error;
    } finally {
      step.abandoned();
    }
  }
  // The framework shows preliminary results only for a tool that returns a stream at once.
  if (execute.constructor.name === "AsyncGeneratorFunction") return outputs;
  return async (...call) => {
    let last: unknown;
    for await (last of outputs(...call));
    return last;
  };
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

/** A generator's body runs in the context of whoever asks for its next value. */
function enclosed(stream: AsyncIterable<unknown>, run: Run): AsyncIterable<unknown> {
  const iterator = stream[Symbol.asyncIterator]();
  const next = () => run.enclose(() => iterator.next());
  return { [Symbol.asyncIterator]: () => ({ next, return: iterator.return?.bind(iterator) }) };
}
