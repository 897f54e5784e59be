export const serviceNames = [
  "check-in",
  "identity",
  "state-estimation",
  "calibration",
  "policy",
  "dialectic-review",
  "knowledge",
  "leases",
  "audit",
] as const;

export type ServiceName = (typeof serviceNames)[number];

/** The one service that has no state and decides nothing. */
export const FRONT_DOOR = "check-in" satisfies ServiceName;
