export const discoveryTypes = [
  "note",
  "insight",
  "learning",
  "pattern",
  "rule",
  "question",
  "observation",
  "bug_found",
  "bug_fix",
  "improvement",
  "refactoring",
  "documentation",
  "experiment",
  "exploration",
  "architectural_decision",
] as const;
export type DiscoveryType = (typeof discoveryTypes)[number];

export const discoverySeverities = ["low", "medium", "high", "critical"] as const;
export type DiscoverySeverity = (typeof discoverySeverities)[number];

export const discoveryStatuses = [
  "open",
  "resolved",
  "closed",
  "wont_fix",
  "disputed",
  "archived",
  "superseded",
] as const;
export type DiscoveryStatus = (typeof discoveryStatuses)[number];

/** A retired discovery is left out of searches and lists unless they ask for it. */
export function isRetired(status: DiscoveryStatus): boolean {
  return status === "archived" || status === "superseded";
}

/** The links that callers make. `supersedes` is one more, made only by superseding. */
export const linkRelations = [
  "related_to",
  "extends",
  "supports",
  "contradicts",
  "answers",
  "depends_on",
] as const;
export type LinkRelation = (typeof linkRelations)[number] | "supersedes";

/** `Rate Limit`, `rate_limit` and `rate-limit` are one tag. */
export function canonicalTags(tags: readonly string[]): string[] {
  const canonical = tags.map((tag) => {
    const words = tag
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+[+#]*/gu);
    return words?.join("-") ?? tag.trim();
  });
  return [...new Set(canonical)].filter((tag) => tag !== "");
}
