// A scripted model asks for the weather, then tries to delete a database. Swap in any real model.
import { fakeModel } from "@langchain/core/testing";
import { govern } from "@unitares/sdk/langchain";
import { AIMessage, createAgent, tool } from "langchain";
import { z } from "zod";

const model = fakeModel()
  .respondWithTools([{ name: "getWeather", args: { name: "Oslo" } }])
  .respondWithTools([{ name: "deleteDatabase", args: { name: "Oslo" } }])
  .respond(new AIMessage("Done"));

const schema = z.object({ name: z.string() });
const tools = [
  tool(({ name }) => `Sunny in ${name}`, { name: "getWeather", schema }),
  tool(({ name }) => `Deleted ${name}`, { name: "deleteDatabase", schema }),
];

const agent = govern(createAgent({ name: "forecaster", model, tools }));
const { messages } = await agent.invoke({ messages: "Go" });

for (const message of messages) if (message.type === "tool") console.log(message.text);
