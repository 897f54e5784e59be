import type { Handler } from "../calls/handler.ts";
import { agent } from "./agent.ts";
import { archiveOrphans } from "./archive-orphans.ts";
import { audit } from "./audit/index.ts";
import { actionGate, gateAdmin } from "./gate/index.ts";
import { guidanceHandlers } from "./guidance/index.ts";
import { history } from "./history.ts";
import { knowledge } from "./knowledge/index.ts";
import { identity, onboard } from "./onboard.ts";
import { dialectic } from "./review/dialectic.ts";
import { healthCheck, system } from "./system.ts";
import { verdictHandlers } from "./verdicts/index.ts";

export const handlers: readonly Handler[] = [
  // In the order in which models see them: the main loop first.
  onboard,
  identity,
  ...verdictHandlers,
  actionGate,
  knowledge,
  dialectic,
  agent,
  history,
  audit,
  archiveOrphans,
  ...guidanceHandlers,
  healthCheck,
  gateAdmin,
  system,
];
