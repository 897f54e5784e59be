# yaml-language-server: $schema=../../docs/policy.schema.json
profile: coding-agent
workspaces: [/home/dev/app]
approval_minutes: 30

governance_zones:
  staging:
    mode: observe
  production:
    allow_threshold: 0.8
    audit_level: full

agents:
  "support-*":
    governance_zone: production
    scope: [search_orders, refund, send_email]
    limits:
      actions_per_minute: 120

actions:
  search_orders:
    reversibility: reversible
    blast_radius: none
  refund:
    reversibility: partially_reversible
    blast_radius: local
    hours: [6, 22]

safeguards:
  - name: large-refund
    when: action.action_type == "refund" && params.amount > 200
    outcome: HITL_REQUIRED
    message: Refunds over 200 need a second pair of eyes.
    examples:
      - action: { action_type: refund, action_params: { amount: 500 } }
        matches: true
      - action: { action_type: search_orders }
        matches: false
  - name: no-new-dependencies
    when: has(params.command) && params.command.matches("\\b(npm|pnpm) (i|install|add) \\w")
    outcome: BLOCK
    shadow: true
