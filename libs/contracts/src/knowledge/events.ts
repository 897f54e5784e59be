import { z } from "zod";
import { defineEvent, defineRequest } from "../kit/event-type.ts";
import {
  discoverySeverities,
  discoveryStatuses,
  discoveryTypes,
  linkRelations,
} from "./vocabulary.ts";

/** Who wrote something, and how they stood at that moment. */
const authorSchema = z.object({
  /** An agent's public id, or `operator:` and a name. */
  id: z.string(),
  name: z.string(),
  modelType: z.string().optional(),
  zone: z.string().optional(),
  checkIns: z.int().optional(),
  healthy: z.boolean().optional(),
});
export type DiscoveryAuthor = z.infer<typeof authorSchema>;

const content = z.object({
  summary: z.string(),
  details: z.string().optional(),
  type: z.enum(discoveryTypes),
  severity: z.enum(discoverySeverities).optional(),
  tags: z.array(z.string()),
  files: z.array(z.string()).optional(),
});
export type DiscoveryContent = z.infer<typeof content>;

const link = z.object({ to: z.string(), relation: z.enum(linkRelations) });
const stored = content.extend({ author: authorSchema, links: z.array(link) });
const change = z.object({
  author: authorSchema,
  content: content.partial(),
  status: z.enum(discoveryStatuses).optional(),
  supersededBy: z.string().optional(),
  note: z.string().optional(),
});
export type DiscoveryChange = z.infer<typeof change>;
const linking = link.extend({ author: authorSchema });

// The key of each of these is the discovery's id.
export const DiscoverySubmitted = defineRequest("DiscoverySubmitted", {
  decidedBy: "knowledge",
  schema: stored,
});

export const DiscoveryStored = defineEvent("DiscoveryStored", {
  writer: "knowledge",
  schema: stored,
});

export const DiscoveryChangeRequested = defineRequest("DiscoveryChangeRequested", {
  decidedBy: "knowledge",
  schema: change,
});

export const DiscoveryChanged = defineEvent("DiscoveryChanged", {
  writer: "knowledge",
  schema: change.extend({ status: z.enum(discoveryStatuses), revision: z.int() }),
});

export const DiscoveryLinkRequested = defineRequest("DiscoveryLinkRequested", {
  decidedBy: "knowledge",
  schema: linking,
});

export const DiscoveryLinked = defineEvent("DiscoveryLinked", {
  writer: "knowledge",
  schema: linking,
});

/** The key of a cleanup, which goes to every partition. */
export const KNOWLEDGE_CLEANUP = "knowledge-cleanup";

const cleanupCandidate = z.object({ id: z.string(), revision: z.int(), ephemeral: z.boolean() });
export type CleanupCandidate = z.infer<typeof cleanupCandidate>;

export const KnowledgeCleanupRequested = defineRequest("KnowledgeCleanupRequested", {
  decidedBy: "knowledge",
  schema: z.object({ author: authorSchema, candidates: z.array(cleanupCandidate) }),
});

export const KnowledgeCleaned = defineEvent("KnowledgeCleaned", {
  writer: "knowledge",
  schema: z.object({ archived: z.array(cleanupCandidate) }),
});
