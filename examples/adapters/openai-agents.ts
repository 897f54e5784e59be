// A scripted model asks for the weather, then tries to delete a database. Swap in any real model.
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { govern } from "@unitares/sdk/openai-agents";
import { z } from "zod";

setTracingDisabled(true);

const model = new ScriptedModel([
  [functionCall("getWeather", { name: "Oslo" }, { callId: "1" })],
  [functionCall("deleteDatabase", { name: "Oslo" }, { callId: "2" })],
  [assistantMessage("Done")],
]);

const about = { description: "", parameters: z.object({ name: z.string() }) };
const tools = [
  tool({ ...about, name: "getWeather", execute: ({ name }) => `Sunny in ${name}` }),
  tool({ ...about, name: "deleteDatabase", execute: ({ name }) => `Deleted ${name}` }),
];

const result = await run(govern(new Agent({ name: "forecaster", model, tools })), "Go");

for (const item of result.newItems) {
  if (item.type === "tool_call_output_item") console.log(item.output);
}
