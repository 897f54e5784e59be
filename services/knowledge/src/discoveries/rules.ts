import {
  type DiscoveryChange,
  DiscoveryChanged,
  DiscoveryChangeRequested,
  DiscoveryLinked,
  DiscoveryLinkRequested,
  type DiscoverySeverity,
  type DiscoveryStatus,
  DiscoveryStored,
  DiscoverySubmitted,
  isRetired,
  KnowledgeCleaned,
  KnowledgeCleanupRequested,
} from "@unitares/contracts";
import { answer, decide, defineTable, emit, evolve, type Rule, refuse } from "@unitares/event-log";

/** All that deciding needs. The text lives in the log and in the projection. */
interface Head {
  readonly author: string;
  readonly status: DiscoveryStatus;
  readonly severity?: DiscoverySeverity;
  readonly revision: number;
}

export const heads = defineTable<Head>("discoveries");

const unknown = (id: string) => refuse("NOT_FOUND", `No discovery has the id ${id}.`);

export const discoveryRules: readonly Rule[] = [
  decide(DiscoverySubmitted, ({ key, data }, state) => {
    if (!state.get(heads, key)) return [answer(DiscoveryStored, data)];
    const message = `This idempotency_key has already stored ${key}. Choose a new key.`;
    return [refuse("IDEMPOTENCY_CONFLICT", message, { discovery_id: key })];
  }),

  decide(DiscoveryChangeRequested, ({ key, data, by }, state) => {
    const head = state.get(heads, key);
    if (!head) return [unknown(key)];
    const isOwner = head.author === data.author.id || (by?.operator && !by.agent);
    const forbidden = isOwner ? undefined : reservedForAuthor(head, data);
    if (forbidden) {
      const message = `Only its author or an operator may ${forbidden}. You may mark it disputed or closed, or link your own discovery to it.`;
      return [refuse("PERMISSION_DENIED", message)];
    }
    if (data.supersededBy && head.status === "superseded") {
      return [refuse("CONFLICT", `${key} is already superseded. Supersede its successor instead.`)];
    }
    const status = data.supersededBy ? "superseded" : (data.status ?? head.status);
    return [answer(DiscoveryChanged, { ...data, status, revision: head.revision + 1 })];
  }),

  decide(DiscoveryLinkRequested, ({ key, data }, state) => [
    state.get(heads, key) ? answer(DiscoveryLinked, data) : unknown(key),
  ]),

  decide(KnowledgeCleanupRequested, ({ data: { author, candidates } }, state) => {
    // Whatever was touched after the candidates were picked is in use again.
    const archived = candidates.filter(
      ({ id, revision }) => state.get(heads, id)?.revision === revision,
    );
    const change = { author, content: {}, status: "archived", note: "Cleanup" } as const;
    return [
      ...archived.map(({ id, revision }) =>
        emit(DiscoveryChanged, { ...change, revision: revision + 1 }, id),
      ),
      answer(KnowledgeCleaned, { archived }),
    ];
  }),

  evolve(DiscoveryStored, ({ key, data: { author, severity } }, state) =>
    state.set(heads, key, { author: author.id, status: "open", severity, revision: 1 }),
  ),

  evolve(DiscoveryChanged, ({ key, data: { status, revision, content } }, state) =>
    state.update(heads, key, (head) => ({
      ...head,
      status,
      revision,
      severity: content.severity ?? head.severity,
    })),
  ),
];

/** Nobody can put words in another author's mouth, or hide a grave warning of theirs. */
function reservedForAuthor(head: Head, change: DiscoveryChange): string | undefined {
  if (Object.keys(change.content).length > 0) return "edit a discovery";
  if (isRetired(head.status) && !change.supersededBy) return `change one that is ${head.status}`;
  if (change.status === "archived") return "archive a discovery";
  const isGrave = head.severity === "high" || head.severity === "critical";
  return change.supersededBy && isGrave ? "supersede a high-severity discovery" : undefined;
}
