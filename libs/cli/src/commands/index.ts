import type { Command } from "commander";
import { registerApprovals } from "./approvals.ts";
import { registerAudit } from "./audit.ts";
import { registerBackup } from "./backup.ts";
import { registerCall } from "./call.ts";
import { registerCertificate } from "./certificate.ts";
import { registerDashboard } from "./dashboard.ts";
import { registerDemo } from "./demo.ts";
import { registerDoctor } from "./doctor.ts";
import { registerEvaluate } from "./evaluate.ts";
import { registerEvaluateGate } from "./evaluate-gate.ts";
import { registerEvidence } from "./evidence.ts";
import { registerHalt } from "./halt.ts";
import { registerHooks } from "./hooks.ts";
import { registerInspect } from "./inspect.ts";
import { registerLeases } from "./leases.ts";
import { registerMigrate } from "./migrate.ts";
import { registerPolicy } from "./policy.ts";
import { registerProxy } from "./proxy.ts";
import { registerRebuild } from "./rebuild.ts";
import { registerReviews } from "./reviews.ts";
import { registerServe } from "./serve.ts";
import { registerStart } from "./start.ts";
import { registerStatus } from "./status.ts";
import { registerToken } from "./token.ts";

/** Each imports anything heavy inside its action, so that `--help` and small commands start fast. */
export const commands: readonly ((program: Command) => void)[] = [
  registerStart,
  registerStatus,
  registerDashboard,
  registerDemo,
  registerHooks,
  registerProxy,
  registerCall,
  registerPolicy,
  registerApprovals,
  registerInspect,
  registerHalt,
  registerReviews,
  registerLeases,
  registerCertificate,
  registerAudit,
  registerBackup,
  registerRebuild,
  registerServe,
  registerMigrate,
  registerDoctor,
  registerToken,
  registerEvaluate,
  registerEvaluateGate,
  registerEvidence,
];
