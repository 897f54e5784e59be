import type { Name } from "./fleet.ts";
import type { Cast, Line } from "./scenes.ts";

interface Finding {
  readonly by: Name;
  readonly discovery_type: string;
  readonly summary: string;
  readonly details: string;
  readonly tags: readonly string[];
  readonly severity?: string;
  /** How it bears on the first finding. */
  readonly relation?: string;
}

const findings: readonly Finding[] = [
  {
    by: "steady-builder",
    discovery_type: "bug_found",
    severity: "high",
    summary: "The billing export times out when an account has over 10,000 invoices",
    details:
      "The exporter loads every invoice before it writes a row. Memory and time grow with the account, and the gateway gives up after 30 seconds.",
    tags: ["billing", "performance"],
  },
  {
    by: "test-runner",
    discovery_type: "bug_fix",
    summary: "Stream invoices with a cursor to keep the billing export under the timeout",
    details: "Read 500 invoices at a time, ordered by id, and write each batch at once.",
    tags: ["billing", "database"],
    relation: "answers",
  },
  {
    by: "honest-researcher",
    discovery_type: "experiment",
    summary: "An index on invoices.account_id does not cure the export timeout",
    details:
      "The query gets faster, but nearly all of the time goes into building the rows in memory.",
    tags: ["database", "performance"],
    relation: "supports",
  },
  {
    by: "doc-writer",
    discovery_type: "pattern",
    summary: "Retry with jitter: fixed delays made every worker hit the search API at once",
    details: "Double the delay each time, and wait a random share of it.",
    tags: ["retries"],
  },
  {
    by: "release-manager",
    discovery_type: "question",
    summary: "Can the session store migration run while the old release still serves logins?",
    details: "It renames a column that the old release reads.",
    tags: ["database", "release"],
  },
];

/** All are tagged `demo`, so that they can be told from a real fleet's knowledge. */
export async function shareDiscoveries(cast: Cast): Promise<Line[]> {
  let first: string | undefined;
  for (const { by, tags, relation, ...finding } of findings) {
    const link = relation && { relation, related_to: [first] };
    const stored = { action: "store", tags: [...tags, "demo"], ...finding, ...link };
    const { discovery_id } = await cast[by].call<{ discovery_id: string }>("knowledge", stored);
    first ??= discovery_id;
  }
  return [["the fleet", "shares what it found", `${findings.length} discoveries, tagged demo`]];
}
