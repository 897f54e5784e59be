import type { Suite } from "../suite.ts";
import { auditSuite } from "./audit.ts";
import { capacitySuite } from "./capacity.ts";
import { checkInSuite } from "./check-in.ts";
import { cliSuite } from "./cli.ts";
import { dashboardSuite } from "./dashboard.ts";
import { fleetSizeSuite } from "./fleet-size.ts";
import { gateSuite } from "./gate.ts";
import { historySuite } from "./history.ts";
import { hookSuite } from "./hook.ts";
import { knowledgeSearchSuite } from "./knowledge-search.ts";
import { mcpSuite } from "./mcp.ts";
import { otlpSuite } from "./otlp.ts";
import { overloadSuite } from "./overload.ts";
import { proxySuite } from "./proxy.ts";
import { replaySuite } from "./replay.ts";
import { sdkSuite } from "./sdk.ts";
import { soakSuite } from "./soak.ts";

export const suites: readonly Suite[] = [
  // The main job first.
  checkInSuite,
  mcpSuite,
  gateSuite,
  overloadSuite,
  fleetSizeSuite,
  historySuite,
  soakSuite,
  capacitySuite,
  knowledgeSearchSuite,
  dashboardSuite,
  sdkSuite,
  auditSuite,
  replaySuite,
  otlpSuite,
  hookSuite,
  proxySuite,
  cliSuite,
];
