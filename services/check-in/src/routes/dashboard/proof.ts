import { auditKeys, type CheckedProof, FLEET, type InclusionProof } from "@unitares/contracts";
import { hashLeaf, parseCheckpoint, signersOf, verifyInclusion } from "@unitares/merkle";
import type { Call } from "../../calls/call.ts";
import { dispatch } from "../../calls/dispatch.ts";
import { refused } from "../../calls/refused.ts";

/** The leaf comes from the log and the proof from the audit service, so each checks the other. */
export async function checkedProof(id: unknown, call: Call): Promise<CheckedProof> {
  const reply = await dispatch(call.door, "audit", { action: "prove", id }, call);
  if (!reply.success) throw refused("STATE_ERROR", String(reply.error));
  const { success: _, ...proof } = reply as typeof reply & InclusionProof;
  const { keys } = await call.askOwner(auditKeys, FLEET, null);
  return checkProof(proof, keys);
}

export function checkProof(proof: InclusionProof, keys: readonly string[]): CheckedProof {
  const head = parseCheckpoint(proof.checkpoint);
  if (!head) throw refused("STATE_ERROR", "The audit service's checkpoint cannot be read.");
  return {
    ...proof,
    size: head.size,
    root: head.root,
    included: verifyInclusion(hashLeaf(proof.leaf), proof.leaf_index, proof.proof, head),
    signedBy: signersOf(proof.checkpoint, keys),
  };
}
