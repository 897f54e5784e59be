import type * as contracts from "@unitares/contracts";
import type { ReadInput, ReadName, ReadOutput, Tool } from "@unitares/contracts";
import { DASHBOARD_API, PAGE_KEY_HEADER } from "@unitares/contracts/dashboard-paths";

export const PAGE_KEY = "unitares.key";

export class ApiError extends Error {
  /** 0 if the server was not reached, and 200 if a tool refused. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

type Failure = { success?: boolean; error?: string; detail?: string };

export async function send(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { [PAGE_KEY_HEADER]: localStorage.getItem(PAGE_KEY) ?? "" };
  const response = await fetch(DASHBOARD_API + path, { ...init, headers }).catch(() => {
    throw new ApiError("The server cannot be reached.", 0);
  });
  if (response.ok) return response;
  const { error, detail } = (await response.json().catch(() => ({}))) as Failure;
  throw new ApiError(detail ?? error ?? `The server answered ${response.status}.`, response.status);
}

export async function post<Reply>(path: string, body: object): Promise<Reply> {
  const response = await send(path, { method: "POST", body: JSON.stringify(body) });
  return response.json() as Promise<Reply>;
}

export async function read<Name extends ReadName>(name: Name, input: ReadInput<Name>) {
  return (await post<{ value: ReadOutput<Name> }>("/read", { name, arguments: input })).value;
}

type Declared = Extract<(typeof contracts)[keyof typeof contracts], Tool>;
type ToolName = Declared["name"];
type ToolInput<Name> = Extract<Declared, { name: Name }>["input"]["_zod"]["input"];

/** A tool's name with arguments that its declaration accepts. */
export type ToolCall = { [Name in ToolName]: [name: Name, input: ToolInput<Name>] }[ToolName];

/** Runs a tool as the signed-in operator. A refusal is thrown, with the server's words. */
export async function callTool<Reply = unknown>(...[name, input]: ToolCall): Promise<Reply> {
  const reply = await post<Reply & Failure>("/tool", { name, arguments: input });
  if (!reply.success) throw new ApiError(reply.error ?? "The server refused.", 200);
  return reply;
}
