import { toolCall } from "./product.ts";

const verbs = [
  "Refactored",
  "Reviewed",
  "Debugged",
  "Documented",
  "Migrated",
  "Profiled",
  "Tested",
];
const nouns = [
  "session store",
  "retry loop",
  "CSV importer",
  "billing job",
  "search index",
  "router",
];

/** A report of about `length` characters. Sizes, words and numbers vary from one to the next. */
export function checkInArguments(session: string, variant: number, length = 120) {
  let text = "";
  for (let part = variant; text.length < length; part = (part * 31 + 7) % 9973) {
    text += `${verbs[part % verbs.length]} the ${nouns[part % nouns.length]} in ${part} lines. `;
  }
  return {
    client_session_id: session,
    response_text: text,
    complexity: 0.2 + (variant % 50) / 100,
    confidence: 0.6 + (variant % 35) / 100,
    response_mode: "compact",
  };
}

/** Several different check-ins for each agent. */
export function checkInBodies(sessions: readonly string[], rounds = 4, length?: number): string[] {
  return Array.from({ length: rounds * sessions.length }, (_, index) => {
    const session = sessions[index % sessions.length] ?? "";
    return toolCall("process_agent_update", checkInArguments(session, index, length));
  });
}
