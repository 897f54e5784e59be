import { fakeModel } from "@langchain/core/testing";
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import * as openai from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import type { GovernorOptions } from "@unitares/sdk";
import { govern as governAi } from "@unitares/sdk/ai-sdk";
import { govern as governLangChain } from "@unitares/sdk/langchain";
import { govern as governRelay } from "@unitares/sdk/nemo-relay";
import { govern as governOpenAi } from "@unitares/sdk/openai-agents";
import * as ai from "ai";
import { MockLanguageModelV4 } from "ai/test";
import * as langchain from "langchain";
import relay from "nemo-relay-node";
import { z } from "zod";

// Nothing may leave the machine, whatever the developer's environment says.
openai.setTracingDisabled(true);
for (const name of Object.keys(process.env)) {
  if (/^LANG(?:SMITH|CHAIN)_/.test(name)) delete process.env[name];
}

/** An agent whose model makes these calls, one a turn, and then says "Done". */
export interface Script {
  readonly name: string;
  /** A script as a tool is a subagent. */
  readonly tools: Readonly<Record<string, ((input: Input) => unknown) | Script>>;
  readonly calls: readonly (readonly [tool: string, input?: string])[];
}

/** Runs a script in a real framework. Resolves with what the model was told of each call. */
export type Driver = (script: Script, options: GovernorOptions) => Promise<string[]>;

const schema = z.object({ input: z.string() });
type Input = z.infer<typeof schema>;

const callsOf = ({ name: agent, calls }: Script) =>
  calls.map(([name, input = ""], turn) => ({ id: `${agent}-${turn}`, name, args: { input } }));

/** Each tool as a function. A subagent is run by `nested`. */
const functionsOf = ({ tools }: Script, nested: (script: Script) => Promise<unknown>) =>
  Object.entries(tools).map(([name, tool]) => ({
    name,
    run: async (input: Input) =>
      String(await (typeof tool === "function" ? tool(input) : nested(tool))),
  }));

export function aiSettings(script: Script, options: GovernorOptions) {
  const tokens = { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0, text: 0, reasoning: 0 };
  const usage = { inputTokens: tokens, outputTokens: tokens };
  const turns = callsOf(script).map(({ id, name, args }) => ({
    content: [
      { type: "tool-call" as const, toolCallId: id, toolName: name, input: JSON.stringify(args) },
    ],
    finishReason: { unified: "tool-calls" as "tool-calls" | "stop", raw: undefined },
  }));
  turns.push({ content: [], finishReason: { unified: "stop", raw: undefined } });
  const model = new MockLanguageModelV4({
    doGenerate: turns.map((turn) => ({ ...turn, usage, warnings: [] })),
    doStream: turns.map(({ content, finishReason }) => ({
      stream: ai.simulateReadableStream({
        chunks: [...content, { type: "finish" as const, finishReason, usage }],
        initialDelayInMs: null,
        chunkDelayInMs: null,
      }),
    })),
  });
  const tools: ai.ToolSet = {};
  for (const { name, run } of functionsOf(script, (inner) => toolLoopAgent(inner, options)))
    tools[name] = ai.tool({ inputSchema: schema, execute: run });
  return { model, tools, stopWhen: ai.isStepCount(100), telemetry: { isEnabled: false } };
}

const aiOutputs = (steps: readonly ai.StepResult<ai.ToolSet>[]) =>
  steps
    .flatMap(({ content }) => content)
    .flatMap((part) =>
      part.type === "tool-result"
        ? String(part.output)
        : part.type === "tool-error"
          ? String(part.error)
          : [],
    );

const toolLoopAgent: Driver = async (script, options) => {
  const agent = new ai.ToolLoopAgent({ ...aiSettings(script, options), id: script.name });
  return aiOutputs((await governAi(agent, options).generate({ prompt: "Go" })).steps);
};

const streamText: Driver = async (script, options) => {
  const governed = governAi(ai.streamText, { ...options, name: script.name });
  const result = governed({ ...aiSettings(script, options), prompt: "Go" });
  await result.consumeStream();
  return aiOutputs(await result.steps);
};

export function openAiAgent(script: Script): openai.Agent {
  const turns = callsOf(script).map(({ id, name, args }) => [
    functionCall(name, args, { callId: id }),
  ]);
  const model = new ScriptedModel([...turns, [assistantMessage("Done")]]);
  const tools = Object.entries(script.tools).map(([name, tool]) =>
    typeof tool === "function"
      ? openai.tool({ name, description: name, parameters: schema, execute: tool })
      : openAiAgent(tool).asTool({ toolName: name, toolDescription: name }),
  );
  return new openai.Agent({ name: script.name, model, tools });
}

export const openAiOutputs = ({ newItems }: { newItems: openai.RunItem[] }) =>
  newItems.flatMap((item) => (item.type === "tool_call_output_item" ? String(item.output) : []));

const openAiAgents: Driver = async (script, options) =>
  openAiOutputs(
    await openai.run(governOpenAi(openAiAgent(script), options), "Go", { maxTurns: 100 }),
  );

export function langChainParts(script: Script, options: GovernorOptions) {
  const model = fakeModel();
  for (const call of callsOf(script)) model.respondWithTools([call]);
  model.respond(new langchain.AIMessage("Done"));
  const functions = functionsOf(script, (inner) => createAgent(inner, options));
  const tools = functions.map(({ name, run }) => langchain.tool(run, { name, schema }));
  return { name: script.name, model, tools };
}

export const toolMessages = ({ messages }: { messages: langchain.BaseMessage[] }) =>
  messages.flatMap((message) => (message.type === "tool" ? message.text : []));

const createAgent: Driver = async (script, options) => {
  const agent = governLangChain(langchain.createAgent(langChainParts(script, options)), options);
  return toolMessages(await agent.invoke({ messages: "Go" }, { recursionLimit: 200 }));
};

const stateGraph: Driver = async (script, options) => {
  const { name, model, tools } = langChainParts(script, options);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ name });
  // The caller's own callbacks must not displace ours.
  const config = { recursionLimit: 200, callbacks: [{ handleToolEnd: () => undefined }] };
  return toolMessages(await governLangChain(graph, options).invoke({ messages: ["Go"] }, config));
};

export async function relayScope(script: Script): Promise<string[]> {
  const functions = functionsOf(script, relayScope);
  const outputs: string[] = [];
  await relay.withScope(script.name, 0, async () => {
    for (const call of [...callsOf(script), undefined]) {
      await relay.llmCallExecuteAsync(
        "model",
        { headers: {}, content: {} },
        async () => call ?? {},
      );
      const tool = functions.find(({ name }) => name === call?.name);
      if (!tool) break;
      const execute = async (input: Input) => ({ result: await tool.run(input) });
      const told = relay.toolCallExecuteAsync(tool.name, call?.args, execute);
      outputs.push(await told.then(({ result }) => String(result), String));
    }
    return null;
  });
  return outputs;
}

const nemoRelay: Driver = async (script, options) => {
  const governance = governRelay(options);
  try {
    return await relayScope(script);
  } finally {
    await governance.close();
  }
};

export const drivers: Record<string, Driver> = {
  "AI SDK ToolLoopAgent": toolLoopAgent,
  "AI SDK streamText": streamText,
  "OpenAI Agents": openAiAgents,
  "LangChain createAgent": createAgent,
  "LangGraph StateGraph": stateGraph,
  "NeMo Relay": nemoRelay,
};
