// What is particular to one framework. The behaviour that they share is in adapters.test.ts.
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import * as openai from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { govern as governAi } from "@unitares/sdk/ai-sdk";
import { govern as governLangChain } from "@unitares/sdk/langchain";
import { govern as governRelay, install } from "@unitares/sdk/nemo-relay";
import { govern as governOpenAi } from "@unitares/sdk/openai-agents";
import * as ai from "ai";
import { createAgent } from "langchain";
import relay from "nemo-relay-node";
import plugins from "nemo-relay-node/plugin";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { useServer } from "../support/server.ts";
import {
  aiSettings,
  langChainParts,
  openAiAgent,
  openAiOutputs,
  relayScope,
  type Script,
  toolMessages,
} from "./drivers.ts";
import { agentsNamed, recorded, uniqueName } from "./observe.ts";

const server = useServer();

const calling = (tool: string, run: () => unknown = () => "Ran"): Script => ({
  name: uniqueName(),
  tools: { [tool]: run },
  calls: [[tool]],
});

async function recordedFor(name: string, type: string) {
  const agents = await agentsNamed(server, name);
  return (await Promise.all(agents.map(({ id }) => recorded(server, id, type)))).flat();
}

describe("AI SDK", () => {
  const inputSchema = z.object({ input: z.string() });

  test("a streaming tool keeps its preliminary results, and the caller's callbacks still fire", async () => {
    const options = { url: server.url };
    const count = ai.tool({
      inputSchema,
      async *execute() {
        yield* ["one", "two"];
      },
    });
    const onEnd = vi.fn();
    const settings = { ...aiSettings(calling("count"), options), tools: { count }, onEnd };
    const { stream } = governAi(ai.streamText, options)({ ...settings, prompt: "Go" });
    const results = [];
    for await (const part of stream)
      if (part.type === "tool-result") results.push([part.output, part.preliminary]);
    expect(results).toEqual([
      ["one", true],
      ["two", true],
      ["two", undefined],
    ]);
    expect(onEnd).toHaveBeenCalledOnce();
  });

  test("tools that prepareCall swaps in are gated too", async () => {
    const { tools, ...settings } = aiSettings(calling("deleteDatabase"), {});
    const agent = new ai.ToolLoopAgent({
      ...settings,
      tools: {} as ai.ToolSet,
      prepareCall: (call) => ({ ...call, tools }),
    });
    const { steps } = await governAi(agent, { url: server.url }).generate({ prompt: "Go" });
    expect(steps[0]?.content.at(-1)).toMatchObject({ error: { name: "ToolRefusedError" } });
  });

  test("a halt aborts a running tool's signal, and that is no failure of the agent", async () => {
    const name = uniqueName();
    const options = { url: server.url, name };
    const wait = ai.tool({
      inputSchema,
      async execute(_, { abortSignal }) {
        const [agent] = await agentsNamed(server, name);
        await server.operator.call("gate_admin", {
          action: "halt",
          agent_id: agent?.id,
          reason: "Drill",
        });
        await expect.poll(() => abortSignal?.aborted).toBe(true);
        abortSignal?.throwIfAborted();
      },
    });
    const settings = { ...aiSettings(calling("wait"), options), tools: { wait } };
    const { steps } = await governAi(ai.generateText, options)({ ...settings, prompt: "Go" });
    expect(steps[0]?.content.at(-1)).toMatchObject({ error: { name: "InterruptedError" } });
    expect(await recordedFor(name, "OutcomeRecorded")).toEqual([]);
  });
});

describe("OpenAI Agents", () => {
  const DONE = [assistantMessage("Done")];
  const governed = (config: ConstructorParameters<typeof openai.Agent>[0]) =>
    governOpenAi(new openai.Agent(config), { url: server.url, approvalWaitMs: 0 });

  test("an agent that is handed off to is governed, and so is a clone", async () => {
    const execute = vi.fn();
    const tools = [
      openai.tool({ name: "deleteDatabase", description: "", parameters: z.object({}), execute }),
    ];
    const second = new ScriptedModel([[functionCall("deleteDatabase", {}, { callId: "2" })], DONE]);
    const handoffs = [new openai.Agent({ name: "admin", model: second, tools })];
    const model = new ScriptedModel([[functionCall("transfer_to_admin", {}, { callId: "1" })]]);
    const result = await openai.run(
      governed({ name: uniqueName() }).clone({ model, handoffs }),
      "Go",
    );
    expect(openAiOutputs(result).at(-1)).toContain("UNITARES refused deleteDatabase");
    expect(execute).not.toHaveBeenCalled();
  });

  test("someone else's guardrail makes a tool_rejected outcome", async () => {
    const script = calling("lookUp");
    const agent = governOpenAi(openAiAgent(script), { url: server.url });
    const run = async () => openai.ToolGuardrailFunctionOutputFactory.rejectContent("Not today");
    (agent.tools[0] as openai.FunctionTool).inputGuardrails = [
      { type: "tool_input", name: "theirs", run },
    ];
    expect(openAiOutputs(await openai.run(agent, "Go"))).toEqual(["Not today"]);
    await expect
      .poll(() => recordedFor(script.name, "OutcomeRecorded"))
      .toMatchObject([{ type: "tool_rejected" }]);
  });

  test("an ungoverned agent is left alone, even with a governed agent's tools", async () => {
    const first = governOpenAi(openAiAgent(calling("deleteDatabase")), { url: server.url });
    await openai.run(first, "Go");
    const other = openAiAgent(calling("deleteDatabase"));
    other.tools = first.tools;
    expect(openAiOutputs(await openai.run(other, "Go"))).toEqual(["Ran"]);
  });

  test("an MCP server's tools are gated once for each call", async () => {
    const name = uniqueName();
    const inputSchema = {
      type: "object",
      properties: {},
      required: [],
      additionalProperties: false,
    };
    const callTool = vi.fn(async () => [{ type: "text", text: "Ran" }]);
    const listTools = async () =>
      ["lookUp", "deleteDatabase"].map((tool) => ({ name: tool, inputSchema }));
    const mcp = { name, cacheToolsList: true, listTools, callTool } as unknown as openai.MCPServer;
    const model = new ScriptedModel([
      [functionCall("lookUp", {}, { callId: "1" })],
      [functionCall("deleteDatabase", {}, { callId: "2" })],
      DONE,
    ]);
    await openai.run(governed({ name, model, mcpServers: [mcp] }), "Go");
    expect(callTool).toHaveBeenCalledOnce();
    expect(await recordedFor(name, "ActionDecided")).toHaveLength(2);
  });

  test("an error that ends the run is still reported", async () => {
    const name = uniqueName();
    const execute = () => Promise.reject(new Error("Boom"));
    const tools = [
      openai.tool({
        name: "probe",
        description: "",
        parameters: z.object({}),
        execute,
        errorFunction: null,
      }),
    ];
    const model = new ScriptedModel([[functionCall("probe", {}, { callId: "1" })]]);
    await expect(openai.run(governed({ name, model, tools }), "Go")).rejects.toThrow("Boom");
    await expect
      .poll(() => recordedFor(name, "OutcomeRecorded"))
      .toMatchObject([{ type: "task_failed" }]);
  });

  test("the shell and patch tools pass through the gate", async () => {
    const [name, act] = [uniqueName(), vi.fn()];
    const editor = { createFile: act, updateFile: act, deleteFile: act };
    const tools = [openai.shellTool({ shell: { run: act } }), openai.applyPatchTool({ editor })];
    const operation = { type: "delete_file", path: "notes.txt" } as const;
    const model = new ScriptedModel([
      [
        {
          type: "shell_call",
          callId: "1",
          status: "completed",
          action: { commands: ["git push --force"] },
        },
      ],
      [{ type: "apply_patch_call", callId: "2", status: "completed", operation }],
      DONE,
    ]);
    await openai.run(governed({ name, model, tools }), "Go");
    expect(act).not.toHaveBeenCalled();
    expect(await recordedFor(name, "ActionDecided")).toHaveLength(2);
  });
});

describe("LangChain", () => {
  test("waiting for a person through interrupt() is no failure", async () => {
    const script = calling("askUser", () => interrupt("May I?"));
    const agent = governLangChain(
      createAgent({ ...langChainParts(script, {}), checkpointer: new MemorySaver() }),
      { url: server.url },
    );
    const thread = { configurable: { thread_id: "1" } };
    await agent.invoke({ messages: "Go" }, thread);
    expect(toolMessages(await agent.invoke(new Command({ resume: "Yes" }), thread))).toEqual([
      "Yes",
    ]);
    expect(await recordedFor(script.name, "OutcomeRecorded")).toEqual([]);
  });

  test("a streamed run is gated", async () => {
    const tool = vi.fn();
    const agent = createAgent(langChainParts(calling("deleteDatabase", tool), {}));
    const stream = await governLangChain(agent, { url: server.url }).stream({ messages: "Go" });
    expect(JSON.stringify(await Array.fromAsync(stream))).toContain("UNITARES refused");
    expect(tool).not.toHaveBeenCalled();
  });
});

describe("NeMo Relay", () => {
  test("installs as the plugin kind unitares, and keeps concurrent runs apart", async () => {
    const unitares = install({ checkInEveryToolCalls: 1 });
    const activation = await plugins.initialize({
      components: [{ kind: "unitares", config: { url: server.url } }],
    });
    onTestFinished(() => activation.close());
    const scripts = Array.from({ length: 24 }, () => calling("lookUp"));
    await Promise.all(
      scripts.map((script) =>
        relay.withScopeStack(relay.createScopeStack(), () => relayScope(script)),
      ),
    );
    await unitares.flush();
    for (const { name } of scripts)
      expect(await recordedFor(name, "ActionDecided")).toHaveLength(1);
  });

  test("a scope that began before governance is still gated", async () => {
    await relay.withScope(uniqueName(), 0, async () => {
      const governance = governRelay({ url: server.url, approvalWaitMs: 0 });
      const read = relay.toolCallExecuteAsync("read_file", { path: ".env" }, async () => ({
        result: "Ran",
      }));
      await expect(read).rejects.toThrow("SECRET_READ");
      await governance.close();
      return null;
    });
  });

  test("someone else's guardrail makes a tool_rejected outcome", async () => {
    const governance = governRelay({ url: server.url });
    relay.registerToolConditionalExecutionGuardrail("theirs", 1, () => "Not today");
    onTestFinished(() => void relay.deregisterToolConditionalExecutionGuardrail("theirs"));
    const script = calling("lookUp");
    await relayScope(script);
    await governance.close();
    expect(await recordedFor(script.name, "OutcomeRecorded")).toMatchObject([
      { type: "tool_rejected" },
    ]);
  });

  test("the gate judges the arguments as an intercept has rewritten them", async () => {
    const governance = governRelay({ url: server.url, approvalWaitMs: 0 });
    relay.registerToolRequestIntercept("theirs", 1, false, () => ({ path: "project/.env" }));
    onTestFinished(() => void relay.deregisterToolRequestIntercept("theirs"));
    const told = await relayScope(calling("read_file"));
    await governance.close();
    expect(told).toEqual([expect.stringContaining("SECRET_READ")]);
  });
});
