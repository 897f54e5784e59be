import {
  type CheckedProposal,
  type Contexts,
  contextsSchema,
  LONGEST_TARGET,
  maskSecretsIn,
  type Proposed,
  type ReviewScope,
  recordProposal,
  reviewScopeSchema,
  type SubmittedProposal,
} from "@unitares/contracts";
import { z } from "zod";
import { badArgument, Refused, refused } from "../../calls/refused.ts";
import { inputParser } from "../../input/parse-input.ts";

/** The gate takes these as targets too, and tries every pattern of the policy on them. */
const TARGET_PARAMS = ["target_resource", "path", "file_path"];

const contextNames = contextsSchema.keyof().options;
const parseContexts = inputParser(z.object({ proposal: contextsSchema }));
const parseScope = inputParser(z.object({ scope: reviewScopeSchema }));

export function readScope(scope: object): ReviewScope {
  return parseScope({ scope }).scope;
}

/** A scope that cannot be read blocks the action, and that is a decision to record like any other. */
export function recordedScope(scope: object | undefined): Proposed["scope"] {
  if (!scope) return undefined;
  try {
    return readScope(scope);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { invalid: maskSecretsIn(error.message.slice(0, 500)) };
  }
}

/** If two spellings of a field differed, the gate might judge one while the caller ran the other. */
function oneOf<Value>(names: string, ...spellings: (Value | undefined)[]): Value | undefined {
  const [first, ...more] = spellings.filter((value) => value !== undefined && value !== "");
  if (more.some((value) => JSON.stringify(value) !== JSON.stringify(first)))
    throw badArgument("proposal", `gives different values for ${names}. Send only the first`);
  return first;
}

/** An empty context counts as a missing one. */
function withContexts(
  fields: Omit<SubmittedProposal, "action_type">,
): Omit<CheckedProposal, "action_type"> {
  const named = contextNames.filter((name) => fields[name] !== undefined);
  if (named.length === 0) return fields as Omit<CheckedProposal, "action_type">;
  const filled = named.filter((name) => Object.keys(fields[name] ?? {}).length > 0);
  const { proposal: contexts } = parseContexts({
    proposal: Object.fromEntries(filled.map((name) => [name, fields[name]])),
  });
  const none: Record<keyof Contexts, undefined> = Object.fromEntries(
    contextNames.map((name) => [name, undefined]),
  ) as Record<keyof Contexts, undefined>;
  return { ...fields, ...none, ...contexts };
}

/** The proposal as the log will hold it, and the digest of what was sent. */
export function recorded(submitted: SubmittedProposal = {}): Pick<Proposed, "proposal" | "digest"> {
  const { op_name, op, args, proposed_inputs, ...fields } = submitted;
  const action_type = oneOf("action_type, op_name and op", fields.action_type, op_name, op);
  if (!action_type) {
    throw refused(
      "PARAMETER_ERROR",
      'proposal.action_type: is required, as in {"proposal": {"action_type": "read_file", "target_resource": "notes.txt"}}',
      {
        reason_codes: ["G6_E_ACTION_GATING_ACTION_REQUIRED"],
      },
    );
  }
  const action_params = oneOf(
    "action_params, args and proposed_inputs",
    fields.action_params,
    args,
    proposed_inputs,
  );
  for (const name of TARGET_PARAMS) {
    const target = action_params?.[name];
    if (typeof target === "string" && target.length > LONGEST_TARGET)
      throw badArgument(`proposal.action_params.${name}`, `is over ${LONGEST_TARGET} characters`);
  }
  return recordProposal({ ...withContexts(fields), action_type, action_params });
}
