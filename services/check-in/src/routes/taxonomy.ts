import { callFor } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";

const surfaceKinds = ["watcher_patterns", "sentinel_findings", "broadcast_events"] as const;
type Surfaces = Record<(typeof surfaceKinds)[number], readonly string[]>;

function violationClass(id: string, name: string, description: string, some: Partial<Surfaces>) {
  const surfaces = { watcher_patterns: [], sentinel_findings: [], broadcast_events: [], ...some };
  return { id, status: "active", name, description, surfaces };
}

/** The ids and members are those that UNITARES's watcher and sentinel agents look up. */
const classes = [
  violationClass(
    "CON",
    "Continuity",
    "An agent's state or identity jumps, and its history does not say why.",
    {
      sentinel_findings: ["coordinated_degradation"],
      broadcast_events: ["identity_assurance_change", "identity_drift"],
    },
  ),
  violationClass(
    "INT",
    "Integrity",
    "What is claimed no longer agrees with what was recorded or observed.",
    {
      watcher_patterns: ["P010", "P011", "P012", "P016"],
      broadcast_events: ["knowledge_confidence_clamped"],
    },
  ),
  violationClass("ENT", "Entropy", "Work, memory or disorder grows with nothing to bound it.", {
    watcher_patterns: ["P001", "P002", "P003", "P009"],
    sentinel_findings: ["entropy_outlier", "verdict_shift"],
  }),
  violationClass(
    "REC",
    "Recoverability",
    "Something stays held or stuck after a failure, so work cannot resume cleanly.",
    {
      watcher_patterns: ["P004", "P005", "P017"],
      broadcast_events: ["circuit_breaker_trip"],
    },
  ),
  violationClass(
    "BEH",
    "Behavioral Consistency",
    "An agent, or several at once, stops acting as it usually does.",
    {
      sentinel_findings: ["correlated_events"],
      broadcast_events: ["lifecycle_silent", "lifecycle_silent_critical"],
    },
  ),
  violationClass(
    "VOI",
    "Void Compliance",
    "Work goes ahead past a skipped check, a swallowed error or an open doubt.",
    {
      watcher_patterns: ["P006", "P013", "P014", "P015"],
    },
  ),
];

const reverse = Object.fromEntries(
  surfaceKinds.map((kind) => {
    const members = classes.flatMap(({ id, surfaces }) =>
      surfaces[kind].map((member) => [member, id] as const),
    );
    return [kind, Object.fromEntries(members)];
  }),
);

export const taxonomyRoutes: Routes = (app, door) => {
  app.get("/v1/taxonomy", async (request) => {
    await callFor(door, request);
    return { success: true, version: 1, classes, reverse };
  });
};
