import type { ArgumentsOf, actionGateTool } from "@unitares/contracts";

export type BudgetArguments = ArgumentsOf<typeof actionGateTool>;

/** Budget replies speak the gate's language, so that one reader serves both. */
export function outcome(mayProceed: boolean, code: string, message: string) {
  return {
    decision: mayProceed ? "allow" : "block",
    verdict: mayProceed ? "ALLOW" : "DENY",
    may_proceed: mayProceed,
    reason_codes: [code],
    required_user_message: message,
  };
}
