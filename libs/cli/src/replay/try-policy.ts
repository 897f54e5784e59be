import type { TrialResult } from "@unitares/audit";
import type { Selection } from "@unitares/contracts";
import { readPolicyFile } from "@unitares/policy/gate";
import { type History, tryPolicyOn } from "@unitares/replay";
import { rulebook } from "./rulebook.ts";

/** `source` is the text of a policy file. */
export async function tryPolicyFile(
  source: string,
  history: History,
  selection: Selection = {},
): Promise<TrialResult> {
  const reading = readPolicyFile(source);
  if (reading.ok) {
    const { policy, digest } = reading;
    return tryPolicyOn(history, { policy, digest }, selection, rulebook);
  }
  const problems = reading.problems.map(({ line, message }) => `line ${line}: ${message}`);
  return { refused: problems.join("\n") };
}
