import type { ProposedCall, ToolReading } from "@unitares/contracts";
import { agentTool, operationOf, stringsAt } from "./agent-tools.ts";
import { Inspection, TooComplex } from "./inspection.ts";
import { type CodingSettings, Places } from "./places.ts";
import { LONGEST_COMMAND } from "./shell/walker.ts";

const DEFAULT_GOVERNOR_PORT = 8767;

/** Reads one tool call of a coding agent, from its text alone. Undefined for an unknown tool. */
export function readCodingCall(
  call: ProposedCall,
  settings: CodingSettings,
): ToolReading | undefined {
  const tool = agentTool(call.type);
  if (!tool) return undefined;
  const [cwd] = stringsAt(call.params, "workdir working_directory cwd");
  // A model can choose `workdir` for one call, so that never sets the workspace.
  const [workspace] = stringsAt(call.params, "workspace cwd");
  const places = new Places(settings, cwd, workspace);
  const inspection = new Inspection(places, [
    DEFAULT_GOVERNOR_PORT,
    ...(settings.governorPorts ?? []),
  ]);
  try {
    tool(call, inspection);
  } catch (error) {
    // Some nesting overflows the parser's stack. That, too, is for a person.
    if (!(error instanceof TooComplex || error instanceof RangeError)) throw error;
    inspection.hold(
      "UNPARSED",
      `The action is over ${LONGEST_COMMAND} characters, or too deeply nested to follow`,
    );
  }
  const { concerns, onlyReads } = inspection;
  return {
    readOnly: onlyReads && concerns.length === 0,
    operation: operationOf(tool, onlyReads),
    findings: concerns.map((concern) => ({ decision: "require_human_review", ...concern })),
  };
}
