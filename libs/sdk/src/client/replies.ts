/*
 * The fields of replies that the SDK promises. The tests compile the real server's replies against
 * these types. Other fields are there too, as `unknown`.
 */

export interface Reply {
  readonly success: true;
  readonly [field: string]: unknown;
}

export interface IdentityReply extends Reply {
  readonly agent_id: string;
  readonly agent_uuid: string;
  readonly client_session_id: string;
  readonly continuity_token: string;
  readonly is_new: boolean;
  readonly display_name: string | null;
  readonly zone: "development" | "staging" | "production" | "sandbox";
  readonly tags: readonly string[];
  /** Only when the identity is new. */
  readonly resident_registration?: ResidentRegistration;
}

export interface ResidentRegistration {
  readonly status: "registered" | "not_on_roster" | "no_roster_configured";
  readonly requested_name: string | null;
  readonly granted_tags: readonly string[];
  readonly required_tags: readonly string[];
  readonly roster_env: string;
  readonly detail: string;
}

export interface Metrics {
  readonly E: number;
  readonly I: number;
  readonly S: number;
  readonly V: number;
  readonly coherence: number;
  readonly risk: number;
}

export interface Decision {
  readonly action: "proceed" | "pause";
  /** `approve` or `guide` with `proceed`. With `pause`, the kind of pause. */
  readonly sub_action: string;
  readonly reason: string;
  readonly guidance?: string;
}

export interface CheckInReply extends Reply, Pick<Decision, "action" | "sub_action"> {
  readonly decision: Decision;
  readonly metrics: Metrics;
  readonly prediction_id: string;
  readonly margin?: "settling" | "comfortable" | "tight" | "warning" | "critical";
}

export interface StandingReply extends Reply {
  readonly status: string;
  /** Absent without a session. */
  readonly paused?: boolean;
  readonly pause_reason?: string;
  readonly recovery?: { readonly needs: "self" | "peer" | "operator"; readonly hint: string };
  readonly history_size?: number;
  readonly last_decision?: Decision;
  readonly metrics?: Partial<Metrics>;
}

export interface OutcomeReply extends Reply {
  readonly outcome_id: string;
  readonly is_bad: boolean;
  readonly outcome_score: number;
  readonly prediction_binding: string;
  readonly corroboration_grade: string;
  readonly evidence_weight: number;
}

export interface RecoveryReply extends Reply {
  readonly status: "active" | "paused";
  /** With `check`. */
  readonly open_actions?: readonly ("quick" | "review")[];
  /** With `quick` and `review`. */
  readonly action_taken?: "resumed" | "none";
}

export interface HistoryReply extends Reply {
  readonly events: readonly {
    readonly type: string;
    readonly data: Readonly<Record<string, unknown>>;
  }[];
  readonly next_cursor: string | null;
}

export interface GateReply extends Reply {
  /** The only field to act on. */
  readonly may_proceed: boolean;
  readonly decision:
    | "allow"
    | "allow_with_notice"
    | "require_additional_information"
    | "require_confirmation"
    | "require_mitigation"
    | "require_human_review"
    | "block"
    | "suspend";
  readonly verdict: "ALLOW" | "MODIFY" | "ESCALATE" | "DENY" | "SUSPEND";
  readonly reason_codes: readonly string[];
  readonly required_user_message: string;
  readonly decision_id: string;
  readonly action_id: string;
  readonly approval?: { readonly id: string; readonly status: string; readonly expires_at: string };
  readonly budget?: { readonly operation: string };
}

export interface BudgetReply extends Reply {
  readonly may_proceed: boolean;
  readonly reason_codes: readonly string[];
}

export interface ApprovalReply extends Reply {
  readonly status: "pending" | "approved" | "denied" | "expired" | "used";
  readonly reason?: string | null;
}

export interface Interrupt {
  readonly id: string;
  readonly scope: string;
  readonly reason: string;
  readonly severity: string;
}

export interface ToolReplies {
  onboard: IdentityReply;
  start_session: IdentityReply;
  identity: IdentityReply;
  process_agent_update: CheckInReply;
  sync_state: CheckInReply;
  get_governance_metrics: StandingReply;
  check_working_state: StandingReply;
  outcome_event: OutcomeReply;
  record_result: OutcomeReply;
  self_recovery: RecoveryReply;
  history: HistoryReply;
}

export type ReplyOf<Name extends string> = Name extends keyof ToolReplies
  ? ToolReplies[Name]
  : Reply;
