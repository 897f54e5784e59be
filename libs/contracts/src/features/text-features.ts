import { z } from "zod";

const count = z.number().int().nonnegative();

/** What the log keeps of a `response_text`: counts, from which the text cannot be recovered. */
export const textFeaturesSchema = z.object({
  tokens: count,
  codeBlocks: count,
  listLines: count,
  paragraphs: count,
  questions: count,
  toolMentions: count,
});
export type TextFeatures = z.infer<typeof textFeaturesSchema>;

/** Tools named by an everyday word, such as `agent` or `knowledge`, would match ordinary prose. */
const GOVERNANCE_TOOLS = [
  "aggregate_metrics",
  "check_working_state",
  "compare_me_to_similar",
  "detect_anomalies",
  "export_to_file",
  "get_agent_metadata",
  "get_discovery_details",
  "get_governance_metrics",
  "get_system_history",
  "identity",
  "leave_note",
  "list_agents",
  "observe_agent",
  "onboard",
  "outcome_event",
  "process_agent_update",
  "search_knowledge_graph",
  "self_recovery",
  "store_knowledge_graph",
];

const CODE_POINTS_PER_TOKEN = 4;

/** Takes time linear in the text's length, whatever it holds. CRLF counts as LF. */
export function extractTextFeatures(responseText: string): TextFeatures {
  const text = responseText.replaceAll("\r\n", "\n");
  const lowered = text.toLowerCase();
  let toolMentions = 0;
  for (const tool of GOVERNANCE_TOOLS) if (lowered.includes(tool)) toolMentions++;
  return {
    tokens: Math.floor(countCodePoints(text) / CODE_POINTS_PER_TOKEN),
    codeBlocks: Math.floor(countOccurrences(text, "```") / 2),
    ...countLayout(text),
    questions: countOccurrences(text, "?"),
    toolMentions,
  };
}

function countCodePoints(text: string): number {
  let points = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) points++;
  return points;
}

function countOccurrences(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

function countLayout(text: string): Pick<TextFeatures, "listLines" | "paragraphs"> {
  let listLines = 0;
  let paragraphs = 0;
  let inParagraph = false;
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    let first = start;
    while (first < end && isSpace(text.charCodeAt(first))) first++;
    if (start === end) inParagraph = false;
    if (first < end) {
      if (!inParagraph) paragraphs++;
      inParagraph = true;
      if (isListMarker(text, first)) listLines++;
    }
    start = end + 1;
  }
  return { listLines, paragraphs };
}

function isListMarker(text: string, start: number): boolean {
  let at = start;
  while (isDigit(text.charCodeAt(at))) at++;
  const closers = at > start ? "." : "-*•";
  return closers.includes(text.charAt(at)) && isSpace(text.charCodeAt(at + 1));
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** ASCII white space, and the no-break and ideographic spaces that editors indent with. */
function isSpace(code: number): boolean {
  return code === 0x20 || (code >= 0x09 && code <= 0x0d) || code === 0xa0 || code === 0x3000;
}
