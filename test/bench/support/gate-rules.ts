interface Rule {
  readonly name: string;
  readonly cel: string;
  readonly rego: string;
}

const forType = (name: string, type: string, cel: string, rego: string): Rule => ({
  name,
  cel: `action.action_type == "${type}" && ${cel}`,
  rego: `input.action_type == "${type}"; ${rego}`,
});

const onTarget = (
  name: string,
  method: "startsWith" | "endsWith" | "contains" | "matches",
  text: string,
): Rule => {
  const [literal, target] = [JSON.stringify(text), "input.target_resource"];
  const rego =
    method === "matches"
      ? `regex.match(${literal}, ${target})`
      : `${method.toLowerCase()}(${target}, ${literal})`;
  return { name, cel: `action.target_resource.${method}(${literal})`, rego };
};

const onParameter = (name: string, parameter: string, test: string): Rule => ({
  name,
  cel: `has(params.${parameter}) && params.${parameter} ${test}`,
  rego: `input.action_params.${parameter} ${test}`,
});

/** Twenty rules of the kinds that operators write, each in both languages. */
export const rules: readonly Rule[] = [
  forType("large-refund", "refund", "params.amount > 200", "input.action_params.amount > 200"),
  forType(
    "foreign-refund",
    "refund",
    '!(params.currency in ["EUR", "USD"])',
    'not input.action_params.currency in ["EUR", "USD"]',
  ),
  forType("wide-search", "search_orders", "params.limit > 500", "input.action_params.limit > 500"),
  forType("blank-search", "search_orders", 'params.query == ""', 'input.action_params.query == ""'),
  forType(
    "many-labels",
    "tag_ticket",
    "size(params.labels) > 10",
    "count(input.action_params.labels) > 10",
  ),
  forType(
    "legal-label",
    "tag_ticket",
    'params.labels.exists(l, l == "legal")',
    '"legal" in input.action_params.labels',
  ),
  forType(
    "large-read",
    "read_file",
    "params.bytes > 1000000",
    "input.action_params.bytes > 1000000",
  ),
  forType(
    "outside-mail",
    "send_email",
    '!params.to.endsWith("@example.com")',
    'not endswith(input.action_params.to, "@example.com")',
  ),
  forType("large-payment", "payment", "params.amount > 1000", "input.action_params.amount > 1000"),
  forType(
    "plain-http",
    "call_api",
    'params.url.startsWith("http:")',
    'startswith(input.action_params.url, "http:")',
  ),
  onTarget("system-files", "startsWith", "/etc/"),
  onTarget("payroll", "startsWith", "hr/payroll"),
  onTarget("dumps", "endsWith", ".sql"),
  onTarget("climbing", "contains", "../"),
  onTarget("archives", "contains", "/archive/"),
  onTarget("production", "matches", "^(prod|live)-[a-z]+/"),
  onTarget("card-numbers", "matches", "[0-9]{16}"),
  onParameter("forced", "force", "== true"),
  onParameter("bulk", "count", "> 100"),
  onParameter("embargo", "country", 'in ["KP", "IR"]'),
];

const harmless = { reversibility: "reversible", blast_radius: "local" };

export const gatePolicy = JSON.stringify({
  actions: { refund: harmless, search_orders: harmless, tag_ticket: harmless },
  // A load generator is not an agent at an agent's pace.
  limits: { actions_per_minute: 1_000_000 },
  safeguards: rules.map(({ name, cel }) => ({ name, when: cel, outcome: "BLOCK" })),
});

export const regoPolicy = `package gate
${rules.map(({ name, rego }) => `violations contains "${name}" if { ${rego} }`).join("\n")}
decision := {"allow": count(violations) == 0, "violations": violations}
`;

/** Ordinary work, which no rule stops: so every rule is evaluated, in both engines. */
export function proposalNumber(number: number) {
  const [action_type, target_resource, action_params] = [
    ["read_file", `docs/guide-${number}.md`, { bytes: 2000 + number }],
    ["search_orders", "orders", { query: `status:late region:${number % 9}`, limit: 50 }],
    ["tag_ticket", `tickets/${number}`, { labels: ["billing", "urgent"] }],
    ["refund", `orders/${number}`, { amount: 20 + (number % 150), currency: "EUR" }],
  ][number % 4] as [string, string, object];
  return { action_type, target_resource, action_params };
}

/** Proposals that between them set off every rule. */
export const offending = [
  {
    action_type: "refund",
    target_resource: "/etc/../archive/a.sql",
    action_params: { amount: 201, currency: "CHF" },
  },
  {
    action_type: "search_orders",
    target_resource: "hr/payroll",
    action_params: { limit: 501, query: "", force: true },
  },
  {
    action_type: "tag_ticket",
    target_resource: "prod-eu/4000000000000002",
    action_params: { labels: Array.from({ length: 11 }, () => "legal") },
  },
  {
    action_type: "read_file",
    target_resource: "a",
    action_params: { bytes: 2e6, count: 101, country: "KP" },
  },
  { action_type: "send_email", target_resource: "a", action_params: { to: "a@example.org" } },
  { action_type: "payment", target_resource: "a", action_params: { amount: 1001 } },
  { action_type: "call_api", target_resource: "a", action_params: { url: "http://example.com" } },
];
