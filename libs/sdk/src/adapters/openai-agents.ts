import type {
  Agent,
  ApplyPatchOperation,
  ApplyPatchResult,
  ApplyPatchTool,
  FunctionTool,
  RunContext,
  ShellTool,
  Tool,
  ToolInputGuardrailDefinition,
} from "@openai/agents";
import { messageOf } from "../errors.ts";
import { parseObject } from "../json.ts";
import { Governor } from "../runs/governor.ts";
import type { GovernorOptions } from "../runs/options.ts";
import type { ToolCall } from "../runs/proposal.ts";
import { enclosingRun, type Run, type Step, ToolRefusedError } from "../runs/run.ts";
import { warnOnConsole } from "../settings.ts";

/** The framework catches a tool's error, and this is all that it lets anyone see of it. */
const TOOL_ERROR = /^An error occurred while running the tool\.|^Tool '.*' timed out after \d+ms/;
const ALLOW = { behavior: { type: "allow" } } as const;

/** The agents of one call of `run`: the first, those it hands off to, and those used as tools. */
interface Team {
  readonly governor: Governor;
  readonly lead: Run;
  readonly runs: Map<object, Run>;
  readonly steps: Map<string, Step>;
}

type Governable = Pick<Agent, "name"> & { getAllTools(...args: never): unknown };

const governors = new WeakMap<object, Governor>();
/** Keyed by the context's `usage`, which is the one thing that nested runs share with their parent. */
const teams = new WeakMap<object, Team>();
const instrumented = new WeakSet<object>();

/** Governs an agent, in place, and every agent that joins its runs. Each call of `run` is one run. */
export function govern<Subject extends Governable>(subject: Subject, options?: GovernorOptions) {
  const agent = subject as unknown as Agent;
  const { warn = warnOnConsole } = options ?? {};
  if (agent.tools.some(({ type }) => type === "computer"))
    warn(`${agent.name}'s computer tool does not pass through the gate.`);
  governors.set(agent, new Governor("openai-agents", options));
  for (let shared = Object.getPrototypeOf(agent); shared; shared = Object.getPrototypeOf(shared)) {
    if (Object.hasOwn(shared, "getAllTools") && isFirstVisit(shared)) instrumentClass(shared);
  }
  return subject;
}

function isFirstVisit(subject: object): boolean {
  return !instrumented.has(subject) && Boolean(instrumented.add(subject));
}

/**
 * The framework has no hook that reaches an agent behind `asTool`, so this one is on the class.
 * It changes nothing for an agent outside a governed run.
 */
function instrumentClass(shared: Agent): void {
  const { getAllTools, clone } = Object.getOwnPropertyDescriptors(shared);
  // The runner asks for the tools, those of MCP servers too, before each call of the model.
  shared.getAllTools = async function (context, ...rest) {
    const tools = (await getAllTools.value?.call(this, context, ...rest)) ?? [];
    const run = runOf(this, context);
    if (!run) return tools;
    if (isFirstVisit(this)) listenTo(this);
    run.modelCalled();
    return tools.map((tool) => governedTool(tool, run));
  };
  const cloneAgent = clone?.value;
  if (!cloneAgent) return;
  shared.clone = function (config) {
    const copy = cloneAgent.call(this, config);
    const governor = governors.get(this);
    if (governor) governors.set(copy, governor);
    return copy;
  };
}

function listenTo(agent: Agent): void {
  // A step that is still open here never reached its output guardrail: the tool threw.
  agent.on("agent_tool_end", (context, _tool, _result, { toolCall }) => {
    if ("callId" in toolCall) takeStep(context, toolCall.callId)?.failed();
  });
  agent.on("agent_end", (context) => {
    for (const run of teams.get(context.usage)?.runs.values() ?? []) void run.end();
  });
}

/** Undefined outside a governed run. */
function runOf(agent: Pick<Agent, "name">, context: RunContext): Run | undefined {
  const team = teams.get(context.usage);
  const governor = governors.get(agent) ?? team?.governor;
  if (!governor) return undefined;
  const parent = team?.lead ?? enclosingRun();
  const run = team?.runs.get(agent) ?? governor.startRun({ name: agent.name, parent });
  if (team) team.runs.set(agent, run);
  else
    teams.set(context.usage, {
      governor,
      lead: run,
      runs: new Map([[agent, run]]),
      steps: new Map(),
    });
  return run;
}

function takeStep(context: RunContext, callId: string | undefined): Step | undefined {
  const steps = teams.get(context.usage)?.steps;
  const step = steps?.get(callId ?? "");
  steps?.delete(callId ?? "");
  return step;
}

function governedTool(tool: Tool, run: Run): Tool {
  if (tool.type === "shell") return governedShell(tool, run);
  if (tool.type === "apply_patch") return governedPatches(tool, run);
  // The framework knows a function tool by its identity, so that one is changed in place.
  if (tool.type === "function" && !tool.inputGuardrails?.some(({ name }) => name === "unitares"))
    addGuardrails(tool);
  return tool;
}

function addGuardrails(tool: FunctionTool): void {
  const callOf = ({ arguments: text }: { arguments: string }): ToolCall => ({
    tool: tool.name,
    input: parseObject(text) ?? text,
  });
  const observed = (theirs: ToolInputGuardrailDefinition): ToolInputGuardrailDefinition => ({
    ...theirs,
    async run(data) {
      const output = await theirs.run(data);
      if ((output.behavior?.type ?? "allow") !== "allow")
        runOf(data.agent, data.context)?.rejected(callOf(data.toolCall));
      return output;
    },
  });
  const gate: ToolInputGuardrailDefinition = {
    type: "tool_input",
    name: "unitares",
    async run({ agent, context, toolCall }) {
      try {
        const step = await runOf(agent, context)?.admit(callOf(toolCall));
        takeStep(context, toolCall.callId)?.abandoned();
        if (step) teams.get(context.usage)?.steps.set(toolCall.callId, step);
        return ALLOW;
      } catch (error) {
        if (!(error instanceof ToolRefusedError)) throw error;
        return {
          behavior: { type: "rejectContent", message: messageOf(error) },
          outputInfo: error,
        };
      }
    },
  };
  tool.inputGuardrails = [...(tool.inputGuardrails ?? []).map(observed), gate];
  tool.outputGuardrails = [
    {
      type: "tool_output",
      name: "unitares",
      async run({ context, toolCall, output }) {
        const step = takeStep(context, toolCall.callId);
        if (typeof output === "string" && TOOL_ERROR.test(output)) step?.failed();
        else step?.succeeded();
        return ALLOW;
      },
    },
    ...(tool.outputGuardrails ?? []),
  ];
}

function governedShell(tool: ShellTool, run: Run): ShellTool {
  const { shell } = tool;
  if (!shell) return tool;
  const gated: typeof shell.run = (action) =>
    run.execute({ tool: "shell", input: { command: action.commands.join("\n") } }, async (step) => {
      const result = await shell.run(action);
      const exits = result.output.map(({ outcome }) =>
        outcome.type === "exit" ? outcome.exitCode : 1,
      );
      const exitCode = exits.find(Boolean);
      if (exitCode) step.failed(undefined, exitCode);
      return result;
    });
  return { ...tool, shell: { run: gated } } as ShellTool;
}

function governedPatches(tool: ApplyPatchTool, run: Run): ApplyPatchTool {
  const gated =
    (type: string, method: keyof ApplyPatchTool["editor"]) =>
    (operation: ApplyPatchOperation, context?: { runContext: RunContext }) => {
      const input = {
        path: operation.path,
        content: "diff" in operation ? operation.diff : undefined,
      };
      return run.execute({ tool: type, input }, async (step) => {
        const result = (await tool.editor[method](operation as never, context)) as
          | ApplyPatchResult
          | undefined;
        if (result?.status === "failed") step.failed();
        return result;
      });
    };
  const editor = {
    createFile: gated("write_file", "createFile"),
    updateFile: gated("write_file", "updateFile"),
    deleteFile: gated("delete_file", "deleteFile"),
  };
  return { ...tool, editor };
}
