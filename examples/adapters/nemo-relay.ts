// A scripted agent asks for the weather, then tries to delete a database.
import { govern } from "@unitares/sdk/nemo-relay";
import relay from "nemo-relay-node";

const governance = govern();

const tools = {
  getWeather: (name: string) => `Sunny in ${name}`,
  deleteDatabase: (name: string) => `Deleted ${name}`,
};
const AGENT_SCOPE = 0;

await relay.withScope("forecaster", AGENT_SCOPE, async () => {
  for (const [toolName, tool] of Object.entries(tools)) {
    await relay
      .toolCallExecuteAsync(toolName, { name: "Oslo" }, ({ name }) => ({ result: tool(name) }))
      .then(({ result }) => console.log(result))
      .catch((error: Error) => console.log(error.message));
  }
  return null;
});

await governance.close();
