import { calibrationService } from "@unitares/calibration";
import {
  AgentOnboarded,
  type CheckInArguments,
  CheckInReceived,
  checkInRequest,
  type LoggedEvent,
  type OutcomeArguments,
  OutcomeReported,
  outcomeRequest,
  type Verdict,
  VerdictIssued,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { policyService } from "@unitares/policy";
import { stateEstimationService } from "@unitares/state-estimation";

/** The production deciders that make a verdict, with no server around them. */
export function verdictSimulation(): Simulation {
  const services = [stateEstimationService, policyService, calibrationService];
  return new Simulation(services.map(({ decider }) => decider));
}

/** An agent whose tool arguments become the same requests that the front door would append. */
export class SimulatedAgent {
  readonly id: string;
  readonly simulation: Simulation;

  constructor(
    simulation = verdictSimulation(),
    id = "00000000-0000-8000-8000-000000000000",
    tags = ["ephemeral"],
  ) {
    this.id = id;
    this.simulation = simulation;
    simulation.submit(AgentOnboarded, id, {
      zone: "development",
      tags,
      registration: "no_roster_configured",
      root: id,
    });
  }

  /** Undefined when the check-in is refused, because the agent is paused. */
  checkIn(args: CheckInArguments): Verdict | undefined {
    this.simulation.submit(CheckInReceived, this.id, checkInRequest(this.id, args));
    return this.simulation.emitted(VerdictIssued)[0];
  }

  report(args: OutcomeArguments): LoggedEvent | undefined {
    return this.simulation.submit(OutcomeReported, this.id, outcomeRequest(this.id, args));
  }
}
