import { GovernanceError } from "../errors.ts";
import { parseObject, stringify } from "../json.ts";
import { readText, writeAtomically } from "./files.ts";

export async function loadState<State>(path: string): Promise<Partial<State>> {
  const state = parseObject((await readText(path)) ?? "{}");
  if (state) return state as Partial<State>;
  throw new GovernanceError(`${path} is not a JSON object. Repair it, or delete it to start over.`);
}

export async function saveState(path: string, state: object): Promise<void> {
  const text = stringify(state, 2);
  if (!text?.startsWith("{")) throw new TypeError("A resident's state must be an object.");
  await writeAtomically(path, `${text}\n`, "replace");
}
