import type {
  DataOf,
  Decided,
  HistoryEntry,
  Outcome,
  StateEstimated,
  Verdict,
} from "@unitares/contracts";
import { fixed, words } from "../../ui/format.ts";
import type { Tone } from "../../ui/layout.tsx";

export interface Gist {
  readonly text: string;
  readonly tone: Tone;
}

const tones: Readonly<Record<string, Tone>> = {
  AgentPaused: "bad",
  AgentSuspended: "severe",
  HaltImposed: "bad",
  ApprovalDenied: "bad",
  ApprovalOpened: "accent",
  ApprovalGranted: "good",
  AgentResumed: "good",
  AgentReinstated: "good",
  ReviewResolved: "good",
  RequestRefused: "warn",
  BudgetRefused: "warn",
};

/** The fields in which other events say most, the best first. */
const TELLING = [
  "reason",
  "message",
  "detail",
  "excerpt",
  "summary",
  "issue",
  "name",
  "operation",
  "step",
  "type",
  "release",
];

/** A line that tells one event from the next in a list. */
export function gistOf({ type, data }: HistoryEntry): Gist {
  if (type === "VerdictIssued") {
    const { subAction, reason, risk } = data as Verdict;
    const tone = subAction === "approve" ? "good" : subAction === "guide" ? "warn" : "bad";
    return { text: reason ?? `Approved at risk ${fixed(risk)}`, tone };
  }
  if (type === "StateEstimated") {
    const { reading } = data as DataOf<typeof StateEstimated>;
    const text = (["E", "I", "S", "V"] as const)
      .map((key) => `${key} ${fixed(reading[key])}`)
      .join(" · ");
    return { text, tone: "plain" };
  }
  if (type === "OutcomeRecorded" || type === "OutcomeReported") {
    const outcome = data as Outcome;
    const text = `${words(outcome.type)}, ${words(outcome.grade).toLowerCase()}`;
    return { text, tone: outcome.bad && type === "OutcomeRecorded" ? "warn" : "plain" };
  }
  if (type === "ActionDecided") {
    const { decision, type: action, target = "" } = data as Decided;
    const tone = decision.startsWith("allow")
      ? "good"
      : decision.startsWith("require")
        ? "warn"
        : "bad";
    return { text: `${words(decision)}: ${action} ${target}`, tone };
  }
  const fields = data as Readonly<Record<string, unknown> & { proposal?: { action_type: string } }>;
  const told = TELLING.map((name) => fields[name]).find((value) => typeof value === "string");
  return { text: told ?? fields.proposal?.action_type ?? "", tone: tones[type] ?? "plain" };
}
