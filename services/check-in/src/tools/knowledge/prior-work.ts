import { excerptOf, priorWork } from "@unitares/contracts";
import { ask } from "@unitares/event-log";
import type { Door } from "../../calls/door.ts";
import { byline, CONTENT_NOTICE, rounded } from "./presentation.ts";

const WAIT_MS = 250;
const REST_AFTER_FAILURE_MS = 2000;
const QUERY_LENGTH = 600;
const SUMMARY_LENGTH = 240;
/** Look-ups beyond these are skipped, so a busy fleet cannot queue work on the database. */
const MOST_AT_ONCE = 2;

const traffic = new WeakMap<Door, { running: number; restUntil: number }>();

/** Fields for a mirror reply. It never fails, and gives nothing rather than keep a verdict waiting. */
export async function priorWorkFields(door: Door, text: string | undefined): Promise<object> {
  const lookups = traffic.get(door) ?? { running: 0, restUntil: 0 };
  traffic.set(door, lookups);
  if (!text || lookups.running >= MOST_AT_ONCE || performance.now() < lookups.restUntil) return {};
  lookups.running++;
  const wanted = { text: text.slice(0, QUERY_LENGTH) };
  const hits = await ask(door.log, priorWork, wanted, { timeoutMs: WAIT_MS }).catch(() => {
    lookups.restUntil = performance.now() + REST_AFTER_FAILURE_MS;
    return [];
  });
  lookups.running--;
  if (hits.length === 0) return {};
  return {
    relevant_prior_work: hits.map(({ id, summary, author, relevance }) => ({
      id,
      summary: excerptOf(summary, SUMMARY_LENGTH),
      ...byline(author),
      relevance: rounded(relevance),
    })),
    prior_work_notice: CONTENT_NOTICE,
  };
}
