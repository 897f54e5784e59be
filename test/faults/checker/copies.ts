import type { NatsNode } from "@unitares/testing";
import type { Finding } from "./history.ts";

/** A node fetches a damaged copy again from its peers, so clients see nothing until all are lost. */
export function checkCopies(nodes: readonly Pick<NatsNode, "name" | "logged">[]): Finding {
  const lines = nodes.flatMap(({ name, logged }) => logged.map((line) => `${name}: ${line}`));
  return {
    invariant: "No copy of the log damaged",
    examined: lines.filter((line) => /Starting restore for stream .* UNITARES_/.test(line)).length,
    unit: "reopened streams",
    violations: lines.filter((line) => line.includes('Error recreating stream "UNITARES_')),
  };
}
