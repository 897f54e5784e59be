// A scripted model asks for the weather, then tries to delete a database. Swap in any real model.
import { govern } from "@unitares/sdk/ai-sdk";
import { generateText, isStepCount, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { z } from "zod";

const tokens = { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0, text: 0, reasoning: 0 };
const model = new MockLanguageModelV4({
  doGenerate: ["getWeather", "deleteDatabase"].map((toolName) => ({
    content: [{ type: "tool-call", toolCallId: toolName, toolName, input: '{"name":"Oslo"}' }],
    finishReason: { unified: "tool-calls", raw: undefined },
    usage: { inputTokens: tokens, outputTokens: tokens },
    warnings: [],
  })),
});

const inputSchema = z.object({ name: z.string() });
const tools = {
  getWeather: tool({ inputSchema, execute: ({ name }) => `Sunny in ${name}` }),
  deleteDatabase: tool({ inputSchema, execute: ({ name }) => `Deleted ${name}` }),
};

const result = await govern(generateText)({ model, tools, prompt: "Go", stopWhen: isStepCount(2) });

for (const part of result.steps.flatMap(({ content }) => content)) {
  if (part.type === "tool-result") console.log(part.output);
  if (part.type === "tool-error") console.log(String(part.error));
}
