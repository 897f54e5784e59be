import * as contracts from "@unitares/contracts";
import type { Reach, Rulebook } from "@unitares/replay";
import { services } from "../services.ts";
import { thisRelease } from "./versions.ts";

/** Every type that a service writes with `owner.record`. Any other event without a cause is forged. */
const facts: readonly contracts.EventType[] = [
  contracts.Ticked,
  contracts.IdentityConfigured,
  contracts.GateConfigured,
  contracts.PolicyFileLoaded,
  contracts.ActionJudged,
  contracts.WebhooksConfigured,
  contracts.WebhookAttempted,
  contracts.ReviewerSought,
  contracts.ModelReviewed,
  contracts.ReviewNoticePosted,
  contracts.ReviewNoticeDelivered,
  contracts.ReleaseRecorded,
  contracts.AuditKeyRotated,
  contracts.CheckpointAbandoned,
];

/** The decisions that less than a whole partition can confirm, by service and input. */
const reaches: Partial<Record<contracts.ServiceName, Record<string, Reach>>> = {
  "state-estimation": {
    [contracts.CheckInReceived.name]: "agent",
    [contracts.CheckInDerived.name]: "agent",
  },
  calibration: {
    [contracts.OutcomeReported.name]: "agent",
    [contracts.VerdictIssued.name]: "agent",
  },
  policy: {
    [contracts.StateEstimated.name]: "fleet",
    [contracts.RecoveryRequested.name]: "fleet",
    [contracts.OperatorPauseRequested.name]: "fleet",
    [contracts.OperatorResumeRequested.name]: "fleet",
  },
};

export const rulebook: Rulebook = {
  ...thisRelease,
  deciders: services.map(({ decider }) => decider),
  facts: new Set(facts.map(({ name }) => name)),

  versionIn({ type, data }) {
    const { model, policy } = (data ?? {}) as { model?: unknown; policy?: unknown };
    if (type === contracts.StateEstimated.name) return String(model);
    const isPolicys =
      type === contracts.VerdictIssued.name || type === contracts.ActionDecided.name;
    return isPolicys ? String(policy).split("/", 1)[0] : undefined;
  },

  needs(service, input, agent) {
    // Suspending an agent stops its subagents too.
    if (service === "policy" && agent.parent) return "partition";
    return reaches[service]?.[input.type] ?? "partition";
  },
};
