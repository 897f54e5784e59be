import { hash, randomUUID } from "node:crypto";
import {
  DiscoveryChanged,
  DiscoveryChangeRequested,
  type DiscoveryContent,
  DiscoveryLinked,
  DiscoveryLinkRequested,
  type DiscoveryStatus,
  DiscoveryStored,
  DiscoverySubmitted,
  discoveryStatus,
  isRetired,
  maskSecrets,
} from "@unitares/contracts";
import type { Call } from "../../calls/call.ts";
import { badArgument, refused } from "../../calls/refused.ts";
import { type Arguments, discoveryIdIn, noSuchDiscovery, tagsIn, typeIn } from "./arguments.ts";
import { authorOf } from "./author.ts";

export async function store(args: Arguments, call: Call) {
  const author = await authorOf(call);
  const { summary, type = "note", tags = [], ...rest } = contentIn(args);
  if (!summary)
    throw badArgument("summary", "is required: say what you found, in a sentence or two");
  const links = await linksIn(args, call);
  // The id picks the partition, and only that partition remembers the idempotency key.
  const seed = JSON.stringify([author.id, call.idempotencyKey ?? randomUUID()]);
  const id = `d-${hash("sha256", seed).slice(0, 20)}`;
  const discovery = { ...rest, summary, type, tags, author, links };
  const { data } = await call.submit(DiscoverySubmitted, id, discovery, DiscoveryStored);
  return {
    discovery_id: id,
    note_id: args.action === "note" ? id : undefined,
    status: "open",
    type: data.type,
    tags: data.tags,
    ...maskingWarning(args, data),
  };
}

export async function update(args: Arguments, call: Call) {
  const author = await authorOf(call);
  const id = discoveryIdIn("discovery_id", args.discovery_id);
  const { status } = args;
  if (status === "superseded") {
    throw badArgument("status", "use action=supersede, which names the replacement");
  }
  if (args.summary === "") throw badArgument("summary", "must not be empty");
  if (args.related_to?.length) throw badArgument("related_to", "use action=link to add a link");
  const change = { author, content: contentIn(args), status, note: noteIn(args) };
  const { data } = await call.submit(DiscoveryChangeRequested, id, change, DiscoveryChanged);
  const { revision, content } = data;
  return { discovery_id: id, status: data.status, revision, ...maskingWarning(args, content) };
}

export async function supersede(args: Arguments, call: Call) {
  const author = await authorOf(call);
  const successor = discoveryIdIn("discovery_id", args.discovery_id);
  const old = discoveryIdIn("supersedes_id", args.supersedes_id);
  if (successor === old) throw badArgument("supersedes_id", "must differ from discovery_id");
  const status = await statusOf(successor, call);
  if (isRetired(status)) {
    throw refused("CONFLICT", `${successor} is ${status}, so it cannot replace another discovery.`);
  }
  const change = { author, content: {}, supersededBy: successor, note: noteIn(args) };
  await call.submit(DiscoveryChangeRequested, old, change, DiscoveryChanged);
  return { discovery_id: successor, supersedes_id: old };
}

export async function link(args: Arguments, call: Call) {
  const author = await authorOf(call);
  const from = discoveryIdIn("discovery_id", args.discovery_id);
  const [only, ...more] = await linksIn(args, call);
  if (!only || more.length > 0) throw badArgument("related_to", "must name one discovery");
  if (only.to === from) throw badArgument("related_to", "must differ from discovery_id");
  await call.submit(DiscoveryLinkRequested, from, { ...only, author }, DiscoveryLinked);
  return { discovery_id: from, link: { from, ...only } };
}

function contentIn(args: Arguments): Partial<DiscoveryContent> {
  return {
    summary: args.summary && maskSecrets(args.summary),
    details: args.details && maskSecrets(args.details),
    type: typeIn(args),
    severity: args.severity,
    tags: tagsIn(args),
    files: args.related_files?.map(maskSecrets),
  };
}

function noteIn({ resolution_notes: note }: Arguments): string | undefined {
  return note && maskSecrets(note);
}

function maskingWarning(given: Arguments, stored: Partial<DiscoveryContent>) {
  const isSame = given.summary === stored.summary && given.details === stored.details;
  return isSame ? {} : { warnings: ["Text that looks like a secret was stored as [masked]."] };
}

/** A discovery is never deleted, so a target that exists now exists for good. */
function linksIn({ related_to = [], relation = "related_to" }: Arguments, call: Call) {
  if (relation === "supersedes") throw badArgument("relation", "use action=supersede for that");
  return Promise.all(
    [...new Set(related_to)].map(async (to) => {
      await statusOf(discoveryIdIn("related_to", to), call);
      return { to, relation };
    }),
  );
}

async function statusOf(id: string, call: Call): Promise<DiscoveryStatus> {
  const status = await call.askOwner(discoveryStatus, id, { id });
  if (!status) throw noSuchDiscovery(id);
  return status;
}
