import { GovernanceError } from "../errors.ts";
import type { Agent } from "./client.ts";

/** The agent is paused. The message gives the verdict, the guidance and the way to contest it. */
export class VerdictError extends GovernanceError {
  override readonly name = "VerdictError";
  readonly reason: string;
  readonly guidance: string | undefined;
  /** Who can end the pause. */
  readonly needs: "self" | "peer" | "operator" | undefined;

  constructor(message: string, pause: Pick<VerdictError, "reason" | "guidance" | "needs">) {
    super(message);
    this.reason = pause.reason;
    this.guidance = pause.guidance;
    this.needs = pause.needs;
  }
}

/** Asks the server whether the agent is paused now. */
export async function currentPause(agent: Agent, signal?: AbortSignal) {
  const standing = await agent.standing({ signal });
  if (!standing.paused) return undefined;
  const { pause_reason: reason = "", recovery, last_decision: last } = standing;
  const guidance = last?.action === "pause" ? last.guidance : undefined;
  const parts = [`Verdict: pause. ${reason}`, guidance, recovery?.hint];
  return new VerdictError(pauseMessage(agent, parts), { reason, guidance, needs: recovery?.needs });
}

export function pauseMessage({ id }: Agent, parts: readonly (string | undefined)[]): string {
  const sentences = parts.flatMap((part) => (part ? part.trim().replace(/[.]?$/, ".") : []));
  // The guidance often ends with the hint on recovery.
  const text = sentences.reduce(
    (said, next) => (said.includes(next) ? said : `${said} ${next}`),
    "",
  );
  return `${text.trim()} An operator can review it with \`unitares inspect ${id}\`.`;
}
