import * as contracts from "@unitares/contracts";

type Summary = readonly [type: contracts.EventType, say: (data: never) => string];

function about<Data>(type: contracts.EventType<Data>, say: (data: Data) => string): Summary {
  return [type, say];
}

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
const stated = (name: string, value?: number) => `${name} ${value ?? "not given"}`;
const OBSERVED = "The zone was in observe mode, so this was not enforced.";

function evidenceFor({ signal, level, passed, trials }: contracts.Evidence): string {
  return `Evidence of ${signal} stood at ${level} (1 pauses), from ${passed} successes in ${trials}.`;
}

const summaries = new Map<string, Summary>(
  [
    about(contracts.CheckInReceived, ({ excerpt, confidence, complexity, results }) =>
      sentences(
        `The agent checked in, with ${stated("confidence", confidence)} and ${stated("complexity", complexity)}.`,
        results && `It attached ${results.length} tool results.`,
        excerpt && `It wrote: ${JSON.stringify(excerpt)}`,
      ),
    ),
    about(contracts.StateEstimated, ({ model, reading }) =>
      sentences(
        `Model ${model} estimated E ${reading.E}, I ${reading.I}, S ${reading.S} and V ${reading.V}:`,
        `risk ${reading.risk}, coherence ${reading.coherence}, ${reading.basin} basin.`,
        reading.evidence && evidenceFor(reading.evidence),
      ),
    ),
    about(contracts.VerdictIssued, ({ subAction, checkIn, policy, risk, reason, unenforced }) =>
      sentences(
        `Check-in ${checkIn} got ${subAction} at risk ${risk}, under policy ${policy}.`,
        reason,
        unenforced && OBSERVED,
      ),
    ),
    about(
      contracts.AgentPaused,
      ({ needs, reason }) =>
        `The agent was paused (least authority to resume: ${needs}). ${reason}`,
    ),
    about(contracts.AgentResumed, ({ by, reason }) => `The agent was resumed by ${by}: ${reason}`),
    about(
      contracts.AgentOnboarded,
      ({ name, zone }) => `${name ?? "An agent"} onboarded in the ${zone} zone.`,
    ),
    about(contracts.OutcomeRecorded, ({ type, grade, confidence }) =>
      sentences(
        `An outcome was recorded: ${type}, ${grade}.`,
        confidence !== undefined && `The agent's confidence had been ${confidence}.`,
      ),
    ),
    about(contracts.ActionProposed, ({ proposal: { action_type, target_resource } }) =>
      sentences("The agent proposed", action_type, target_resource && `on ${target_resource}`),
    ),
    about(contracts.ActionDecided, ({ decision, type, zone, policy, findings = [], unenforced }) =>
      sentences(
        `The gate decided ${decision} for ${type} in the ${zone} zone, under policy ${policy}.`,
        ...findings.map(({ code, detail }) => `${code}: ${detail}`),
        unenforced && OBSERVED,
      ),
    ),
    about(
      contracts.PolicyApplied,
      ({ version, operator }) => `Policy version ${version} was applied by ${operator}.`,
    ),
    about(contracts.RequestRefused, ({ code, message }) => `Refused with ${code}: ${message}`),
  ].map((summary) => [summary[0].name, summary]),
);

/** What an event says, in a sentence or two. One without words of its own is named and no more. */
export function summaryOf({ type, data }: Pick<contracts.Envelope, "type" | "data">): string {
  const [declared, say] = summaries.get(type) ?? [];
  if (say && declared?.schema.safeParse(data).success) return say(data as never);
  const name = type.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const reason = (data as { reason?: unknown } | null | undefined)?.reason;
  return typeof reason === "string" ? `${name}: ${reason}` : `${name}.`;
}
