import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import { maskSecrets, maskSecretsIn, SECRET_WORDS } from "../features/mask-secrets.ts";
import { MASKED_WORD, maskShellCommand } from "../features/mask-shell-command.ts";
import { contextsSchema } from "./contexts.ts";
import type { Proposed, RecordedProposal } from "./events.ts";

/** A proposal whose aliases are resolved and whose contexts are checked. */
export type CheckedProposal = Omit<RecordedProposal, "action_id"> & {
  action_id?: string | undefined;
};

const COMMANDS = new Set(["command", "cmd", "script"]);
const PATCHES = new Set(["patch", "patchText", "input", "command"]);
const BODY =
  /^(?:contents?|(?:file|insert)_?text|(?:new|old)_?(?:str|string|text|source)|code_edit|diff|edits)$/i;
const FILE_TOOL = /file|edit|patch|^write$/i;
const PATCH_TOOL = /^(?:apply[_-]?)?patch$/i;
const PATCH_HEADER = /^[ \t]{0,8}(?:\*\*\*|\+\+\+|---) .*$/gm;
const SECRET_OPTION = new RegExp(`^--(?:${SECRET_WORDS})$`, "i");

/** SHA-256 of a JSON value, whatever the order of its keys. */
export function digestOf(value: unknown): string {
  return hash("sha256", canonicalize(value) ?? "", "hex");
}

/** What the log keeps of a proposal: the digest of the original, and a copy that is safe to keep. */
export function recordProposal(checked: CheckedProposal): Pick<Proposed, "proposal" | "digest"> {
  const {
    action_id,
    created_at,
    action_type,
    action_params,
    target_resource,
    target_backend,
    ...rest
  } = checked;
  const identity = digestOf({
    action_params: action_params ?? {},
    action_type,
    target_backend: target_backend ?? "unknown",
    target_resource: target_resource ?? "unknown",
  });
  const proposal: RecordedProposal = {
    action_id: action_id || `ag-${identity.slice(0, 16)}`,
    action_type,
    action_params: action_params && recordParams(action_type, action_params),
    target_resource: target_resource && maskSecrets(target_resource),
    target_backend: target_backend && maskSecrets(target_backend),
    created_at,
  };
  const others = Object.entries(rest).filter(([, value]) => value !== undefined);
  if (others.length === 0) return { proposal, digest: identity };
  const masked = others.map(([name, value]) => [
    name,
    name in contextsSchema.shape ? maskApart(value) : maskSecretsIn(value),
  ]);
  return {
    proposal: { ...proposal, ...(Object.fromEntries(masked) as object) },
    digest: digestOf([identity, rest]),
  };
}

function recordParams(type: string, params: Record<string, unknown>): Record<string, unknown> {
  const recorded: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(params)) {
    if (PATCHES.has(name) && PATCH_TOOL.test(type)) recorded[name] = eachText(value, patchHeaders);
    else if (COMMANDS.has(name)) recorded[name] = eachText(value, maskWord);
    else if (BODY.test(name) && namesFile(type, params)) recorded[name] = digestsIn(value);
    else Object.assign(recorded, maskSecretsIn({ [name]: value }));
  }
  return recorded;
}

/** The text of a message stays, for safeguards and for whoever approves it. A file's does not. */
function namesFile(type: string, params: object): boolean {
  return FILE_TOOL.test(type) || Object.keys(params).some((name) => /path|file/i.test(name));
}

function eachText(value: unknown, change: (text: string, before?: unknown) => string): unknown {
  if (typeof value === "string") return change(value);
  if (!Array.isArray(value)) return maskSecretsIn(value);
  return value.map((item: unknown, at) =>
    typeof item === "string" ? change(item, value[at - 1]) : maskSecretsIn(item),
  );
}

function maskWord(text: string, before?: unknown): string {
  return typeof before === "string" && SECRET_OPTION.test(before)
    ? MASKED_WORD
    : maskShellCommand(text);
}

const bodyDigest = (text: string) => `sha256:${hash("sha256", text, "hex")}`;

function patchHeaders(patch: string): string {
  return [...(patch.match(PATCH_HEADER) ?? []).map(maskSecrets), bodyDigest(patch)].join("\n");
}

function digestsIn(value: unknown): unknown {
  return mapTexts(value, bodyDigest, maskSecrets);
}

/** Contexts compare ids, so two that are masked must still differ. */
function maskApart(value: unknown): unknown {
  const mask = (text: string) => {
    const masked = maskSecrets(text);
    return masked === text ? text : `${masked}#${hash("sha256", text, "hex").slice(0, 8)}`;
  };
  return mapTexts(value, mask, mask);
}

function mapTexts(
  value: unknown,
  change: (text: string) => string,
  rename: (name: string) => string,
): unknown {
  if (typeof value === "string") return change(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, rename));
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [rename(name), mapTexts(inner, change, rename)]),
  );
}
