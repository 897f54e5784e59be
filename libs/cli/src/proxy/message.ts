type Fields = Readonly<Record<string, unknown>>;

/** As much of a JSON-RPC message as the proxy looks at. None of it has been checked. */
export interface Message {
  readonly id?: string | number | null;
  readonly method?: unknown;
  readonly params?: Fields | null;
  readonly result?: Fields | null;
  readonly error?: unknown;
}

/** One message or a batch of them. Undefined for a line that is neither. */
export function parseMessage(line: Buffer): Message | Message[] | undefined {
  try {
    const parsed: unknown = JSON.parse(line.toString());
    return (Array.isArray(parsed) ? parsed.every(isFields) : isFields(parsed))
      ? (parsed as Message)
      : undefined;
  } catch {
    return undefined;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function errorReply(id: Message["id"], code: number, message: string) {
  return { jsonrpc: "2.0", id: id ?? null, error: { code, message } };
}

/** A refusal is the tool's result, so that the model reads it and goes on. */
export function refusalReply({ id, params }: Message, text: string) {
  // From the revision of 2026-07-28, requests name their revision and results their type.
  const isTyped =
    isFields(params?._meta) && "io.modelcontextprotocol/protocolVersion" in params._meta;
  const result = { content: [{ type: "text", text }], isError: true };
  return { jsonrpc: "2.0", id, result: isTyped ? { ...result, resultType: "complete" } : result };
}
