const NO_INFERENCE = "This server runs no models for agents. Call your model provider directly.";

/** Optional UNITARES tools that existing clients may call, and what to do without each. */
export const NOT_OFFERED: ReadonlyMap<string, string> = new Map([
  ["call_model", NO_INFERENCE],
  ["delegate_inference", NO_INFERENCE],
  ["list_inference_hosts", NO_INFERENCE],
  ["describe_inference_host", NO_INFERENCE],
  ["bind_session", "Pass the client_session_id from onboard or identity on every call."],
  ["config", "Thresholds are the operator's settings, and no tool changes them."],
  ["export", "Page through your events with history."],
]);
