import type { TextFeatures } from "@unitares/contracts";
import type { Eis } from "./eisv.ts";
import { clamp, mix, unit } from "./numeric.ts";
import { isDemandingTask } from "./task-type.ts";

/** An agent's recent tool calls, summarised. */
export type ToolStatistics = {
  readonly calls: number;
  readonly uniqueTools: number;
  readonly errorRate: number;
  readonly files: number;
};

export type ComplexityInput = {
  readonly text: TextFeatures;
  readonly taskType: string;
  readonly reported: number | null;
  readonly secondsSincePrevious: number | null;
  readonly sameSession: boolean;
  readonly tools: ToolStatistics | null;
  /** The previous check-in's `derived`; null at the first. */
  readonly previousDerived: number | null;
};

export type ComplexityReading = {
  readonly derived: number;
  /** How far the report is from `derived`; without a report, how far `derived` moved. */
  readonly divergence: number;
  /** A first estimate of the state, from the text and the report alone. */
  readonly continuity: Eis;
};

const UNREPORTED_DIVERGENCE = 0.2;

export function readComplexity(input: ComplexityInput): ComplexityReading {
  const { reported, tools, previousDerived } = input;
  let derived = textComplexity(input.text, input.taskType);
  let divergence = reported === null ? UNREPORTED_DIVERGENCE : Math.abs(derived - reported);
  const continuity = continuityOf(input, divergence);

  if (tools !== null && tools.calls > 0) {
    const fromTools = toolComplexity(tools);
    derived = mix(derived, fromTools, 0.3);
    // Tools widen a gap only when they and the text both contradict the report.
    const toolGap = reported === null ? 0 : Math.abs(fromTools - reported);
    if (toolGap > 0.3 && divergence > 0.2) {
      divergence = Math.max(divergence, (divergence + toolGap) / 2);
    }
  }
  if (reported === null && previousDerived !== null) {
    divergence = Math.abs(derived - previousDerived);
  }
  return { derived, divergence, continuity };
}

export function textComplexity(text: TextFeatures, taskType: string): number {
  const structure =
    0.25 * unit(text.codeBlocks / 3) +
    0.15 * unit((text.listLines - 3) / 10) +
    0.1 * unit((text.paragraphs - 2) / 5);
  const complexity =
    0.45 * unit(Math.log1p(text.tokens) / Math.log(2001)) +
    0.3 * structure +
    0.0225 * unit(text.toolMentions / 4) +
    0.005 * unit(text.questions / 3);
  return isDemandingTask(taskType) ? Math.max(complexity, 0.4) : complexity;
}

export function toolComplexity(tools: ToolStatistics): number {
  return (
    0.35 * unit(tools.uniqueTools / 5) +
    0.15 * unit(2 * tools.errorRate) +
    0.25 * unit(tools.files / 8) +
    0.25 * unit(Math.log1p(tools.calls) / Math.log(51))
  );
}

function continuityOf(input: ComplexityInput, divergence: number): Eis {
  const { tokens } = input.text;
  const seconds = input.secondsSincePrevious ?? 0;
  const output = seconds > 0 ? tokens / seconds / 200 : 0.5 + 0.0003 * tokens;
  const unknowns = (input.sameSession ? 0 : 0.1) + (input.reported === null ? 0.1 : 0);
  return {
    E: clamp(output, 0.3, 1),
    I: 1 - divergence,
    S: unit(0.1 + 0.5 * divergence + unknowns),
  };
}
