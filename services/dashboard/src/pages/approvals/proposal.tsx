import type { RecordedProposal } from "@unitares/contracts";
import { reveal } from "../../ui/format.ts";

/** What an action is aimed at: its command, or else its target. */
export function objectOf({ action_params, target_resource }: RecordedProposal): string {
  const command = action_params?.command;
  return typeof command === "string" ? command : (target_resource ?? "");
}

export function ActionLine({ proposal }: { proposal: RecordedProposal }) {
  return (
    <>
      <bdi>{reveal(proposal.action_type)}</bdi>{" "}
      <code className="muted">{reveal(objectOf(proposal))}</code>
    </>
  );
}
