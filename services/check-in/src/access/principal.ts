import type { OperatorRole, Zone } from "@unitares/contracts";

/** The right to onboard agents, into one zone and under certain names. */
export interface Enrolment {
  readonly name: string;
  readonly zone: Zone;
  mayClaim(agentName: string): boolean;
}

export interface Operator {
  readonly name: string;
  readonly roles: readonly OperatorRole[];
}

/** What a request's bearer token, or the lack of one, entitles it to. */
export interface Principal {
  readonly enrolment?: Enrolment;
  readonly operator?: Operator;
}

export function holdsRole({ operator }: Principal, role: OperatorRole): boolean {
  if (!operator) return false;
  return role === "viewer" || operator.roles.includes("admin") || operator.roles.includes(role);
}
