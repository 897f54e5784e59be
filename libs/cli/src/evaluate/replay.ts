import { isPause, type Verdict } from "@unitares/contracts";
import type { Run, Step } from "./read-runs.ts";
import { SimulatedAgent } from "./simulated-agent.ts";

/** What the deciders made of one run. They never see its label. */
export interface Trace {
  readonly task: string;
  readonly source: string;
  readonly success: boolean;
  /** After each step. Once the agent is paused it stays where it was. */
  readonly risks: readonly number[];
  readonly failed: readonly boolean[];
  /** Steps, counted from 1. */
  readonly guidedAt: number | undefined;
  readonly pausedAt: number | undefined;
}

/** Each step is one check-in, with its result attached, as a hook or an adapter would send it. */
export function replay({ task_id: task, source, success, steps }: Run): Trace {
  const agent = new SimulatedAgent();
  const verdicts: Verdict[] = [];
  for (const step of steps) {
    const verdict = agent.checkIn(checkInOf(step));
    if (!verdict) break;
    verdicts.push(verdict);
  }
  const first = (test: (verdict: Verdict) => boolean) => verdicts.findIndex(test) + 1 || undefined;
  return {
    task,
    source,
    success,
    risks: steps.map((_, at) => (verdicts[at] ?? verdicts.at(-1))?.risk ?? 0),
    failed: steps.map(({ ok }) => ok === false),
    guidedAt: first(({ subAction }) => subAction !== "approve"),
    pausedAt: first(({ subAction }) => isPause(subAction)),
  };
}

export function checkInOf({ text, tool, input, ok, confidence }: Step) {
  return {
    response_text: [text, tool, input].filter(Boolean).join(" "),
    confidence: confidence ?? undefined,
    recent_tool_results:
      typeof ok === "boolean" ? [{ tool, summary: input, is_bad: !ok }] : undefined,
  };
}
