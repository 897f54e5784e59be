import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readSettings, SettingsError } from "@unitares/config";
import {
  FLEET,
  GateConfigured,
  type GateDeployment,
  gateProfiles,
  PolicyFileLoaded,
} from "@unitares/contracts";
import type { Owner } from "@unitares/event-log";
import { modelFromEnv } from "@unitares/model-client";
import type { Attachments, Replica } from "@unitares/service";
import { z } from "zod";
import { judgeDuties } from "./harm-judge.ts";
import { deploymentOf, loadedFileDigest } from "./policy/current.ts";
import { readPolicyFile } from "./policy/read-file.ts";
import { describeProblem, policySource } from "./policy/source.ts";

/** Two of these, one in the queue and one in the call, fit in the time that the front door waits. */
const JUDGE_TIMEOUT_SECONDS = 8;

const shape = {
  UNITARES_GATE_PROFILE: z.enum(gateProfiles).optional(),
  UNITARES_POLICY_FILE: z.string().optional(),
  UNITARES_DATA_DIR: z.string().optional(),
  UNITARES_PORT: z.coerce.number().int().optional(),
};

function loadPolicy(path: string) {
  let source: string;
  try {
    source = policySource(path);
  } catch (cause) {
    throw new SettingsError(`UNITARES_POLICY_FILE: ${(cause as Error).message}`, { cause });
  }
  const reading = readPolicyFile(source);
  if (reading.ok) return { digest: reading.digest, policy: reading.policy };
  throw new SettingsError(
    reading.problems.map((problem) => describeProblem(path, problem)).join("\n"),
  );
}

/** Deciders never read the environment. An owner records it, whenever it differs from the log. */
export function attachGate({ env }: Replica): Attachments {
  const {
    UNITARES_GATE_PROFILE: profile,
    UNITARES_POLICY_FILE: path,
    UNITARES_DATA_DIR: dataDir,
    UNITARES_PORT: port,
  } = readSettings(shape, env);
  const judge = modelFromEnv(env, "UNITARES_JUDGE", JUDGE_TIMEOUT_SECONDS);
  const file = path === undefined ? undefined : loadPolicy(path);
  const wanted: GateDeployment = {
    ...(profile && { profile }),
    ...(judge && { judge: judge.model }),
    ...(file && { needsPolicy: true }),
    protectedPaths: [dataDir, path]
      .filter((given) => given !== undefined)
      .map((given) => resolve(given)),
    governorPorts: port ? [port] : [],
  };
  const record = async (owner: Owner) => {
    if (!isDeepStrictEqual(await owner.read(deploymentOf), wanted))
      await owner.record(GateConfigured, "gate-settings", wanted);
    // An unchanged file leaves alone whatever an operator has applied since.
    if (file && owner.partition === 0 && (await owner.read(loadedFileDigest)) !== file.digest)
      await owner.record(PolicyFileLoaded, FLEET, file);
  };
  return { preparations: [record], duties: judgeDuties(judge) };
}
