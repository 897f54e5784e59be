import { type Offset, positionId } from "@unitares/contracts";
import type { Commit } from "@unitares/event-log";

const CLOSING = "\n]}";

/**
 * The texts that the tree hashes for one commit: each event's bytes, untouched, behind its
 * position, time and writer. A message that no service of ours would have framed so is one leaf.
 * Either way the leaves give back every byte, and no sequence is without one.
 */
export function leavesOf(commit: Commit): string[] {
  const { partition, sequence, through, lines } = commit;
  const id = `{"id":"${positionId("e", { partition, sequence, index: 0 }).slice(0, -1)}`;
  const time = new Date(commit.timestamp).toISOString();
  const stored = `"time":"${time}","writer":${JSON.stringify(commit.writer)},`;
  if (!isFramed(commit))
    return [`${id}0","of":1,${stored}"message":${JSON.stringify(commit.text)}}`];
  const stamp = `","of":${lines.length},${stored}`;
  return lines.map(
    (line, index) =>
      `${id}${index}${stamp}${index === 0 ? throughField(through) : ""}"event":${line}}`,
  );
}

/** The message that some events were cut from. */
export function frame(lines: readonly string[], through: Offset | undefined): string {
  return opening(through) + lines.join(",\n") + CLOSING;
}

const throughField = (through?: Offset) => (through ? `"through":[${through.join()}],` : "");
const opening = (through?: Offset) => `{"format":1,${throughField(through)}"events":[\n`;

/** Whether `frame` would give the commit's text, without building it. */
function isFramed({ size, lines, through, text }: Commit): boolean {
  const start = opening(through);
  let length = start.length + 2 * (size - 1) + CLOSING.length;
  for (const line of lines) length += line.length;
  const isClosed = text.endsWith(CLOSING) && !text.endsWith(`,${CLOSING}`);
  return size > 0 && text.length === length && text.startsWith(start) && isClosed;
}
