import type { Handler } from "../../calls/handler.ts";
import { getGovernanceMetrics } from "./agent-state.ts";
import { calibration } from "./calibration.ts";
import { processAgentUpdate } from "./check-in.ts";
import { observe } from "./observe.ts";
import { outcomeEvent } from "./outcome.ts";
import { selfRecovery } from "./self-recovery.ts";

export const verdictHandlers: readonly Handler[] = [
  processAgentUpdate,
  outcomeEvent,
  getGovernanceMetrics,
  selfRecovery,
  calibration,
  observe,
];
