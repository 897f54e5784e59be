import { serviceNames } from "@unitares/contracts";
import { temporaryDirectory } from "@unitares/testing";
import { runCli } from "../support/cli.ts";
import { allCommits } from "../support/log.ts";
import { checkProofs, checkReplay } from "./checker/audit.ts";
import { checkVerdictsWithoutDatabase } from "./checker/availability.ts";
import { checkBudgets } from "./checker/budgets.ts";
import { checkCopies } from "./checker/copies.ts";
import { entriesOf } from "./checker/entries.ts";
import type { Finding } from "./checker/history.ts";
import { checkLeases } from "./checker/leases.ts";
import { checkPauses } from "./checker/pauses.ts";
import { checkProjections } from "./checker/projections.ts";
import { checkDecisions, checkWrites } from "./checker/writes.ts";
import type { Dice } from "./dice.ts";
import type { Scene } from "./faults/fault.ts";
import { RUN_LIMIT, spending } from "./load/budgets.ts";
import { contending } from "./load/leases.ts";
import { Load, type Workload } from "./load/load.ts";
import {
  auditing,
  keepingIdentities,
  listing,
  reviewing,
  sharingKnowledge,
} from "./load/records.ts";
import { checkingIn, pausing, reportingOutcomes } from "./load/verdicts.ts";
import type { Round } from "./plan.ts";
import { failures } from "./report.ts";
import { copyProjections, rebuildBeside } from "./rig/projection-copies.ts";
import { type Rig, type RigOptions, startRig } from "./rig/rig.ts";
import { type Played, play } from "./round.ts";

const WORKLOADS = [
  checkingIn,
  reportingOutcomes,
  pausing,
  spending,
  contending,
  keepingIdentities,
  listing,
  sharingKnowledge,
  reviewing,
  auditing,
];

export interface Stage extends RigOptions {
  readonly workloads: readonly Workload[];
  readonly dice: Dice;
  readonly pace: number;
}

/** A deployment under load. It all ends with `held`. */
export async function setScene(stage: Stage, held: AsyncDisposableStack): Promise<Scene> {
  const { workloads, dice, pace } = stage;
  const rig = await startRig(stage, held);
  const { log, replicas, deployment } = rig;
  const entrance = { doors: () => replicas.doors(), operatorToken: deployment.operatorToken };
  const load = held.use(new Load({ entrance, dice: dice.fork(), pace }));
  const places = log.allPartitions.map((here) => (key: string) => log.partitionOf(key) === here);
  await load.start(workloads, places);
  await load.served("owners", "replicas");
  return { rig, load, dice, copies: [] };
}

export interface RunOptions extends Pick<Stage, "dice" | "pace"> {
  readonly rounds: readonly Round[];
  readonly onRound?: (played: Played) => void;
}

export interface Result {
  readonly natsVersion: string;
  readonly played: readonly Played[];
  readonly findings: readonly Finding[];
  readonly commits: number;
  readonly retries: number;
  /** Appends that NATS refused because their owner was no longer the last to have written. */
  readonly fenced: number;
}

export async function runFaults({ rounds, onRound, dice, pace }: RunOptions): Promise<Result> {
  await using held = new AsyncDisposableStack();
  // Little enough to fill in a moment, and several times what the log will need.
  const storageBytes = 2 ** 20 * Math.ceil(32 + 4 * pace * rounds.length);
  const stage = { services: serviceNames, natsNodes: 3, storageBytes, workloads: WORKLOADS };
  const scene = await setScene({ ...stage, dice, pace }, held);
  const played: Played[] = [];
  for (const round of rounds) {
    const outcome = await play(round, scene);
    played.push(outcome);
    onRound?.(outcome);
  }
  const result = await judge(scene, played);
  scene.rig.replicas.keepsLogs = failures(result.findings).length > 0;
  return result;
}

async function judge({ rig, load, copies }: Scene, played: readonly Played[]): Promise<Result> {
  const { history } = load;
  await load.finish();
  copies.push(...(await copyProjections(rig)));
  const commits = await allCommits(rig.log);
  const log = entriesOf(commits);
  const bundle = await exportBundle(rig);
  const outages = played
    .filter(({ faults }) => faults.some(({ stopsDatabase }) => stopsDatabase))
    .map(({ struckAt, repairedAt }) => ({ from: struckAt, until: repairedAt }));
  const findings = [
    checkWrites(history, log),
    checkDecisions(log),
    checkBudgets(history, log, RUN_LIMIT),
    checkLeases(history, log),
    checkPauses(history, log),
    ...(outages.length > 0 ? [checkVerdictsWithoutDatabase(history, outages)] : []),
    checkProjections(await rebuildBeside(rig, copies)),
    ...(await Promise.all([checkProofs(history, bundle), checkReplay(bundle)])),
    {
      invariant: "No crash, alarm or unexpected reply",
      examined: rig.replicas.started.length,
      unit: "processes",
      violations: [...rig.replicas.crashes, ...rig.replicas.logged('"alarm":'), ...load.surprises],
    },
    checkCopies(rig.deployment.nats.nodes),
  ];
  const natsVersion = rig.log.nats.info?.version ?? "unknown";
  const fenced = rig.replicas.logged("wrong last sequence").length;
  return { fenced, natsVersion, played, findings, commits: commits.length, retries: load.retries };
}

async function exportBundle({ replicas, deployment }: Rig): Promise<string> {
  const bundle = temporaryDirectory();
  const { code, stderr } = await runCli(["audit", "export", "--out", bundle], {
    UNITARES_URL: replicas.doors()[0],
    UNITARES_OPERATOR_TOKEN: deployment.operatorToken,
  });
  if (code !== 0) throw new Error(`The export failed: ${stderr}`);
  return bundle;
}
