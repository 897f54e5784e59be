import { loopbackServer, type MockReply } from "./loopback-server.ts";

type Messages = { role: string; content: string }[];

interface Script {
  /** A string is the model's text. A `MockReply` is sent as it is. */
  chat?: (messages: Messages) => string | MockReply | Promise<string | MockReply>;
  embed?: (text: string) => number[];
}

const json = (value: unknown): MockReply => ({ status: 200, body: JSON.stringify(value) });

/** A scripted OpenAI-compatible endpoint on loopback. */
export async function mockModel(script: Script) {
  const server = await loopbackServer(async ({ path, body }) => {
    const { messages, input } = JSON.parse(body) as { messages: Messages; input: string[] };
    const { chat, embed } = script;
    if (path === "/v1/embeddings" && embed) {
      return json({ data: input.map((text, index) => ({ index, embedding: embed(text) })) });
    }
    if (path !== "/v1/chat/completions" || !chat) return { status: 404 };
    const content = await chat(messages);
    return typeof content === "string" ? json({ choices: [{ message: { content } }] }) : content;
  });
  const url = `${server.url}/v1`;
  return {
    ...server,
    url,
    /** The settings that point `modelFromEnv(env, prefix)` here. */
    env: (prefix: string) => ({
      [`${prefix}_URL`]: url,
      [`${prefix}_MODEL`]: "mock-model",
      [`${prefix}_API_KEY`]: "mock-model-key",
    }),
  };
}
