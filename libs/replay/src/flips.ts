import {
  ActionDecided,
  type DataOf,
  type Decided,
  type Envelope,
  type Flip,
  JudgementRequested,
  type LoggedEvent,
  rankOf,
  type StateEstimated,
  type Verdict,
  VerdictIssued,
} from "@unitares/contracts";

/** One recorded decision, seen one way, beside what the other policy gives. */
export interface Comparison extends Pick<Flip, "kind" | "from" | "to"> {
  /** Worked out only for a flip. */
  readonly why: () => { reason: string; detail: string };
}

const marked = (result: string, unenforced?: true) =>
  unenforced ? `${result} (observed)` : result;
const modeOf = ({ unenforced }: { unenforced?: true }) =>
  `mode: ${unenforced ? "observe" : "enforce"}`;

export function isTriable({ type }: Pick<Envelope, "type">): boolean {
  return type === VerdictIssued.name || type === ActionDecided.name;
}

export function comparisons(
  input: LoggedEvent,
  recorded: Envelope,
  tried: readonly Envelope[],
  coherence: string,
): Comparison[] {
  const other = tried.find(({ type }) => type === recorded.type)?.data;
  const isVerdict = recorded.type === VerdictIssued.name;
  if (!other) return [withoutDecision(recorded, isVerdict, tried)];
  if (!isVerdict) return [gateComparison(recorded.data as Decided, other as Decided)];

  const [was, now] = [recorded.data, other] as [Verdict, Verdict];
  const { reading, grounded } = input.data as DataOf<typeof StateEstimated>;
  const byCoherence = () => ({
    reason: `coherence: ${coherence}`,
    detail: `Legacy coherence ${reading.coherence}, grounded ${grounded}.`,
  });
  const byMode = () => ({ reason: modeOf(now), detail: now.reason ?? "" });
  return [
    {
      kind: "verdict",
      from: marked(was.subAction, was.unenforced),
      to: marked(now.subAction, now.unenforced),
      why: was.basin === now.basin && was.unenforced !== now.unenforced ? byMode : byCoherence,
    },
    { kind: "basin", from: was.basin, to: now.basin, why: byCoherence },
  ];
}

function gateComparison(was: Decided, now: Decided): Comparison {
  const why = () => {
    const tighter = rankOf(now.decision) - rankOf(was.decision);
    const stricter = tighter < 0 ? was : now;
    const finding = stricter.findings?.find(({ decision }) => decision === stricter.decision);
    const action = [now.type, now.target].filter(Boolean).join(" ");
    const detail = `${action}: ${finding?.detail ?? stricter.decision}`;
    if (tighter === 0) return { reason: modeOf(now), detail };
    const cause = finding?.rule ? `${finding.code} (${finding.rule})` : (finding?.code ?? "score");
    return { reason: tighter > 0 ? cause : `no longer ${cause}`, detail };
  };
  const [from, to] = [marked(was.decision, was.unenforced), marked(now.decision, now.unenforced)];
  return { kind: "gate", from, to, why };
}

function withoutDecision(
  recorded: Envelope,
  isVerdict: boolean,
  tried: readonly Envelope[],
): Comparison {
  const was = recorded.data as Pick<Verdict, "subAction"> & Decided;
  const isForJudge = tried.some(({ type }) => type === JudgementRequested.name);
  const { code = "", message = "" } = (tried[0]?.data ?? {}) as { code?: string; message?: string };
  return {
    kind: isVerdict ? "verdict" : "gate",
    from: marked(isVerdict ? was.subAction : was.decision, was.unenforced),
    to: isForJudge ? "unknown" : "refused",
    why: () =>
      isForJudge
        ? { reason: "the judge would be asked", detail: `${was.type} ${was.target ?? ""}`.trim() }
        : { reason: code, detail: message },
  };
}
