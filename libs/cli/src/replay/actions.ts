import { type Bundle, openBundle } from "@unitares/audit-bundle";
import {
  type Explanation,
  type PastState,
  parseTime,
  positionIn,
  TIME_FORMS,
} from "@unitares/contracts";
import type { Archive } from "@unitares/replay";
import type { ServerOptions } from "../options.ts";
import { printJson, withProgress } from "../output.ts";
import { ServerClient } from "../server-client.ts";
import { printExplanation, printPastState, printReplay, printTrial } from "./print.ts";

interface Asking extends ServerOptions {
  readonly bundle?: string;
}

const EXIT_CODES = { confirmed: 0, contradicted: 1, incomplete: 2 };

export async function replay(path: string, options: { json?: boolean; threads?: number }) {
  const { replayBundle } = await import("./replay-bundle.ts");
  const report = await withProgress("Replaying", (onProgress) =>
    replayBundle(path, { threads: options.threads, onProgress }),
  );
  (options.json ? printJson : printReplay)(report);
  process.exitCode = EXIT_CODES[report.outcome];
}

export async function trial(path: string, file: string, { json }: { json?: boolean }) {
  const { historyOf, partitionsOf } = await import("./bundle-history.ts");
  const { tryPolicyFile } = await import("./try-policy.ts");
  const source = (await import("@unitares/policy/gate")).policySource(file);
  const bundle = await openBundle(path);
  const result = await withCount("Trying", bundle, (onEvents) => {
    async function* history() {
      for (const partition of partitionsOf(bundle)) yield* historyOf(bundle, partition, onEvents);
    }
    return tryPolicyFile(source, history(), bundle.manifest.selection);
  });
  if ("refused" in result) throw new Error(`${file} is not a valid policy.\n${result.refused}`);
  (json ? printJson : printTrial)(result);
}

export async function explainDecision(id: string, options: Asking): Promise<void> {
  const position = positionIn(id);
  if (!position) throw new Error(`${id} is not an event's id, such as e-0-19-3.`);
  const explanation = options.bundle
    ? await fromBundle(options.bundle, async (archive) =>
        (await import("@unitares/replay")).explain(archive, position),
      )
    : await ServerClient.asOperator(options).call<Explanation>("audit", { action: "explain", id });
  if (!explanation) throw new Error(`The bundle has no event ${id}.`);
  const { chain, context } = explanation;
  (options.json ? printJson : printExplanation)({ chain, context });
}

export async function inspectAt(agent: string, time: string, options: Asking): Promise<void> {
  const { bundle } = options;
  const asked = { action: "state", agent_id: agent, at: time };
  const { agent_id, at, profile, standing, estimate } = bundle
    ? await stateInBundle(bundle, agent.trim().toLowerCase(), time)
    : await ServerClient.asOperator(options).call<DatedState>("audit", asked);
  if (options.json) printJson({ agent_id, at, profile, standing, estimate });
  else printPastState({ profile, standing, estimate }, at);
}

type DatedState = PastState & { agent_id: string; at: string };

async function stateInBundle(path: string, agent: string, time: string): Promise<DatedState> {
  const { stateAt } = await import("@unitares/audit");
  const { services } = await import("../services.ts");
  const at = parseTime(time, "end");
  if (at === undefined) throw new Error(`--at ${TIME_FORMS}.`);
  const { since = 0, until = at } = (await openBundle(path)).manifest.selection;
  if (until < at) throw new Error(`The bundle ends at ${new Date(until).toISOString()}.`);
  const state = await fromBundle(path, (archive) => stateAt(archive, services, { agent, at }));
  if (state) return { agent_id: agent, at: new Date(at).toISOString(), ...state };
  const start = since ? `, which starts at ${new Date(since).toISOString()}` : "";
  throw new Error(`No agent ${agent} had onboarded by then in this bundle${start}.`);
}

async function fromBundle<Result>(path: string, ask: (archive: Archive) => Promise<Result>) {
  const { bundleArchive } = await import("./bundle-history.ts");
  const bundle = await openBundle(path);
  return withCount("Reading", bundle, (onEvents) => ask(bundleArchive(bundle, onEvents)));
}

/** The bar starts again with each pass over the bundle. */
function withCount<Result>(
  label: string,
  { events }: Bundle,
  work: (onEvents: (count: number) => void) => Promise<Result>,
): Promise<Result> {
  let done = 0;
  return withProgress(label, (update) =>
    work((count) => {
      done = done >= events ? count : done + count;
      update(done, events);
    }),
  );
}
