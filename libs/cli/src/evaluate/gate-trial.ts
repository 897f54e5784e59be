import {
  ActionDecided,
  ActionProposed,
  AgentOnboarded,
  FLEET,
  letsProceed,
  type Policy,
  PolicySubmitted,
  recordProposal,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { policyService } from "@unitares/policy";
import type { Run } from "./read-runs.ts";

const SHELL_TOOL = /^(?:bash|shell|sh|terminal|execute_bash|run_command)$/i;
/** How exports mark an input that they have cut short. Half a command says nothing about the gate. */
const TRUNCATED = /…(?:#[\da-f]{6})?$/;
const AGENT = "00000000-0000-8000-8000-000000000000";

export interface GateTrial {
  runs: number;
  commands: number;
  passed: number;
  truncated: number;
  otherTools: number;
  readonly held: { command: string; codes: string[]; detail: string }[];
}

export interface TrialSettings {
  readonly policy: Policy;
  readonly workspace: string;
  /** The time from one command to the next. */
  readonly stepMs: number;
}

/** Proposes each run's shell commands, as one agent, to the production rules. Nothing is executed. */
export async function tryGate(runs: AsyncIterable<Run>, settings: TrialSettings) {
  const trial: GateTrial = {
    runs: 0,
    commands: 0,
    passed: 0,
    truncated: 0,
    otherTools: 0,
    held: [],
  };
  for await (const { steps } of runs) {
    const simulation = simulationWith(settings.policy);
    trial.runs++;
    for (const { tool, input } of steps.filter((step) => step.tool !== "")) {
      if (!SHELL_TOOL.test(tool.trim())) trial.otherTools++;
      else if (TRUNCATED.test(input)) trial.truncated++;
      else propose(trial, simulation, commandIn(input), settings);
    }
  }
  return trial;
}

function simulationWith(policy: Policy): Simulation {
  const simulation = new Simulation([policyService.decider]);
  simulation.submit(PolicySubmitted, FLEET, { policy, digest: "trial" });
  const profile = { zone: "development", registration: "no_roster_configured" } as const;
  simulation.submit(AgentOnboarded, AGENT, { ...profile, tags: [], root: AGENT });
  return simulation;
}

function propose(trial: GateTrial, simulation: Simulation, command: string, given: TrialSettings) {
  simulation.advance(given.stepMs);
  const action_params = { command, cwd: given.workspace };
  const proposed = recordProposal({ action_type: "shell", action_params });
  simulation.submit(ActionProposed, AGENT, proposed, { by: { agent: AGENT } });
  const [decided] = simulation.emitted(ActionDecided);
  trial.commands++;
  if (decided && letsProceed(decided.decision)) trial.passed++;
  else {
    const findings = decided?.findings?.filter(({ decision }) => !letsProceed(decision)) ?? [];
    trial.held.push({
      command: String(proposed.proposal.action_params?.command),
      codes: [...new Set(findings.map(({ code }) => code))],
      detail: findings[0]?.detail ?? "The gate refused to decide.",
    });
  }
}

/** Some exports hold a tool's arguments as `{"command": …}`. */
function commandIn(input: string): string {
  try {
    const { command } = JSON.parse(input) as { command?: unknown };
    return typeof command === "string" ? command : input;
  } catch {
    return input;
  }
}
