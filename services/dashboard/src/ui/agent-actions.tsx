import { Ban, Pause, Play, RotateCcw } from "lucide-react";
import { Action } from "./action.tsx";
import { type Named, nameOf } from "./agents.tsx";

type Props = { readonly agent: Named };

/** Names are the agents' own choice and need not be unique, so a question gives the id too. */
const titled = (verb: string, agent: Named) =>
  `${verb} \u2068${nameOf(agent)}\u2069 (${agent.id.slice(0, 8)})?`;

export function PauseAgent({ agent }: Props) {
  return (
    <Action
      needs="approver"
      icon={Pause}
      label="Pause"
      title={titled("Pause", agent)}
      effect="Its check-ins and actions are refused until an operator resumes it."
      done={`Paused ${nameOf(agent)}`}
      call={(reason) => ["agent", { action: "pause", agent_id: agent.id, reason }]}
    />
  );
}

export function ResumeAgent({ agent }: Props) {
  return (
    <Action
      needs="approver"
      icon={Play}
      label="Resume"
      title={titled("Resume", agent)}
      effect="If a verdict paused it, it resumes on probation, and a few more failures pause it again."
      done={`Resumed ${nameOf(agent)}`}
      call={(reason) => ["agent", { action: "resume", agent_id: agent.id, reason }]}
    />
  );
}

export function SuspendAgent({ agent }: Props) {
  return (
    <Action
      needs="approver"
      icon={Ban}
      kind="danger"
      label="Suspend"
      title={titled("Suspend", agent)}
      effect="It and all its subagents stop until an operator reinstates it. No review can lift this."
      done={`Suspended ${nameOf(agent)}`}
      call={(reason) => ["gate_admin", { action: "halt", agent_id: agent.id, reason }]}
    />
  );
}

export function ReinstateAgent({ agent }: Props) {
  return (
    <Action
      needs="approver"
      icon={RotateCcw}
      label="Reinstate"
      title={titled("Reinstate", agent)}
      effect="It and its subagents may act again."
      done={`Reinstated ${nameOf(agent)}`}
      call={(reason) => ["gate_admin", { action: "reinstate", agent_id: agent.id, reason }]}
    />
  );
}
