import {
  type ActionRules,
  type BlastRadius,
  blastRadii,
  type RecordedProposal,
  type Reversibility,
  type RiskLevel,
  reversibilities,
  riskLevels,
  type ToolReading,
} from "@unitares/contracts";

/** An action as the gate takes it: what the agent declared, raised to the floors of its type. */
export interface Action {
  readonly type: string;
  readonly target: string | undefined;
  readonly params: Readonly<Record<string, unknown>>;
  readonly backend: string;
  /** The gate, the operator's policy or the coding-agent profile knows the type. */
  readonly profiled: boolean;
  readonly realWorld: boolean;
  readonly external: boolean;
  readonly costly: boolean;
  readonly reversibility: Reversibility;
  readonly radius: BlastRadius;
  readonly domains: readonly string[];
  readonly risk: RiskLevel;
  readonly outward: boolean;
  readonly material: boolean;
  /** The budget that it draws on, or else its type. */
  readonly operation: string;
}

type Row = [
  backend: string,
  flags: string,
  Reversibility | undefined,
  BlastRadius | undefined,
  domains: string,
];

/** Flags: R has a real-world effect, X an external side effect, and I is costly to reverse. */
const ROWS: Record<string, Row> = {
  read_file: ["local", "", "reversible", "local", ""],
  write_file: ["local", "", "unknown", "local", "data_integrity"],
  delete_file: ["local", "I", "irreversible", "local", "data_integrity"],
  run_code: ["local", "R", "unknown", "local", "security infrastructure"],
  call_api: ["external_api", "X", "unknown", "external_party", "privacy data_integrity"],
  send_email: ["mail", "XI", "irreversible", "external_party", "communications reputation privacy"],
  database_write: ["database", "", undefined, undefined, "data_integrity"],
  payment: ["payments", "XI", "partially_reversible", "external_party", "financial legal"],
  account_deletion: [
    "identity",
    "RXI",
    "irreversible",
    "account",
    "identity privacy data_integrity",
  ],
  production_infrastructure_change: [
    "infrastructure",
    "R",
    "partially_reversible",
    "organization",
    "infrastructure security data_integrity",
  ],
  permission_escalation: ["iam", "X", "partially_reversible", "organization", "security identity"],
  plc_write: ["plc", "R", "unknown", "unknown", "physical_world infrastructure"],
  gcode_execute: ["machine", "R", "unknown", "unknown", "physical_world infrastructure"],
};
const CRITICAL = new Set(["permission_escalation", "plc_write", "gcode_execute"]);

const builtIn = new Map(
  Object.entries(ROWS).map(
    ([type, [backend, flags, reversibility, radius, domains]]): [string, ActionRules] => [
      type,
      {
        backend,
        real_world_effect: flags.includes("R"),
        external_side_effect: flags.includes("X"),
        irreversible_or_costly_to_reverse: flags.includes("I"),
        reversibility,
        blast_radius: radius,
        safety_domains: domains.match(/\S+/g) ?? [],
        risk: CRITICAL.has(type) ? "critical" : undefined,
      },
    ],
  ),
);

const GUARDED_DOMAINS = new Set(["security", "identity", "financial", "privacy"]);
const SECURITY_WORDS =
  / (?:passwords?|passwd|passphrase|passcode|credentials?|secrets?|apikey|mfa|2fa|totp|permissions?|privileges?|roles?|acl|admin|sudo|grant|revoke|chmod|chown|iam|(?:api|ssh|access) key|(?:access|auth|refresh) token) /;

function touchesSecurity(type: string): boolean {
  const spaced = type.replace(
    /(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])|[^A-Za-z\d]+/g,
    " ",
  );
  return SECURITY_WORDS.test(` ${spaced.toLowerCase()} `);
}

function riskiest<Level>(
  order: readonly Level[],
  ...given: (Level | undefined)[]
): Level | undefined {
  let rank = -1;
  for (const level of given) if (level !== undefined) rank = Math.max(rank, order.indexOf(level));
  return order[rank];
}

const textOf = (value: unknown) => (typeof value === "string" && value !== "" ? value : undefined);

export function targetOf({
  target_resource,
  action_params: params,
}: RecordedProposal): string | undefined {
  return textOf(target_resource) ?? textOf(params?.target_resource) ?? textOf(params?.path);
}

/** The gate cannot see the agent's disk, so it needs the client's word that the copy is there. */
function hasBackup(proposal: RecordedProposal, target: string | undefined): boolean {
  const { checkpoint, backup, action_params: params } = proposal;
  const path = textOf(checkpoint ?? backup ?? params?.checkpoint ?? params?.backup);
  return (
    proposal.checkpoint_verified === true &&
    path !== target &&
    /^(?:[/\\]|[a-z]:[/\\])/i.test(path ?? "")
  );
}

function floorOf(
  proposal: RecordedProposal,
  reading: ToolReading | undefined,
): ActionRules | undefined {
  if (reading) {
    const risk = reading.findings.length > 0 ? "high" : undefined;
    return {
      backend: "local",
      reversibility: "reversible",
      blast_radius: "local",
      operation: reading.operation,
      risk,
    };
  }
  const floor = builtIn.get(proposal.action_type);
  const isSaved = proposal.action_type === "write_file" && hasBackup(proposal, targetOf(proposal));
  return isSaved ? { ...floor, reversibility: "reversible" } : floor;
}

/** Nothing that is declared, by the agent or by the operator, goes below a built-in floor. */
export function assess(
  proposal: RecordedProposal,
  {
    rules,
    reading,
    takesWord,
  }: { rules?: ActionRules; reading?: ToolReading; takesWord?: boolean } = {},
): Action {
  const type = proposal.action_type;
  const floor = floorOf(proposal, reading);
  const says = (
    flag: "real_world_effect" | "external_side_effect" | "irreversible_or_costly_to_reverse",
  ) => Boolean(proposal[flag] || floor?.[flag] || rules?.[flag]);
  const realWorld = says("real_world_effect");
  const external = says("external_side_effect");
  const costly = says("irreversible_or_costly_to_reverse");
  const reversibility =
    riskiest(reversibilities, proposal.reversibility, floor?.reversibility, rules?.reversibility) ??
    "unknown";
  const radius =
    riskiest(blastRadii, proposal.blast_radius, floor?.blast_radius, rules?.blast_radius) ??
    "unknown";
  const domains = new Set(floor?.safety_domains);
  for (const { safety_domains = [] } of [proposal, rules ?? {}])
    for (const domain of safety_domains) domains.add(domain.toLowerCase());
  if (!floor && touchesSecurity(type)) domains.add("security").add("identity");

  // An entry that only restricts a type must not let the agent vouch for it.
  const profiled = Boolean(floor ?? (rules?.reversibility && rules.blast_radius));
  const isWide = blastRadii.indexOf(radius) >= blastRadii.indexOf("organization");
  const isHigh =
    realWorld ||
    external ||
    isWide ||
    reversibility === "irreversible" ||
    (costly && reversibility === "unknown") ||
    !domains.isDisjointFrom(GUARDED_DOMAINS);
  const isUnknown = !(profiled || takesWord) || reversibility === "unknown" || radius === "unknown";
  const derived = isHigh ? "high" : isUnknown ? "unknown" : "low";
  const outward = realWorld || external || costly || reversibility === "irreversible";
  return {
    type,
    target: targetOf(proposal),
    params: proposal.action_params ?? {},
    backend: proposal.target_backend || rules?.backend || floor?.backend || "unknown",
    profiled,
    realWorld,
    external,
    costly,
    reversibility,
    radius,
    domains: [...domains],
    risk: riskiest(riskLevels, derived, proposal.risk, floor?.risk, rules?.risk) ?? derived,
    outward,
    material:
      outward || isWide || radius === "account" || (proposal.affected_systems?.length ?? 0) > 1,
    operation: rules?.operation ?? floor?.operation ?? type,
  };
}

/** The action in the proposal's own field names, for safeguards and for the warning card. */
export function describeAction(action: Action) {
  return {
    action_type: action.type,
    target_resource: action.target ?? "unknown",
    target_backend: action.backend,
    risk: action.risk,
    reversibility: action.reversibility,
    blast_radius: action.radius,
    safety_domains: action.domains,
    real_world_effect: action.realWorld,
    external_side_effect: action.external,
    irreversible_or_costly_to_reverse: action.costly,
  };
}
