import type { NatsConnection } from "@nats-io/transport-node";
import {
  type Envelope,
  eventTypes,
  type LoggedEvent,
  type Position,
  type ServiceName,
} from "@unitares/contracts";
import { isWrittenBy, type SealedEvent } from "../log/commit.ts";
import type { EventLog } from "../log/event-log.ts";
import { answerSubject } from "../log/subjects.ts";

/** A request id is `<replica>.<count>`, so it is also the address of whoever waits for it. */
const REQUEST_ID = /^([\w-]{1,32})\.\w+$/;

type AnswerMessage = [partition: number, sequence: number, answers: [number, Envelope][]];

/** Tells each waiting front door about its own answers in an acknowledged commit. */
export function sendAnswers(
  nats: NatsConnection,
  writer: ServiceName,
  partition: number,
  sequence: number,
  events: readonly SealedEvent[],
): void {
  const byReplica = new Map<string, string[]>();
  events.forEach(({ answers, line }, index) => {
    const replica = answers && REQUEST_ID.exec(answers)?.[1];
    if (!replica) return;
    const lines = byReplica.get(replica) ?? [];
    byReplica.set(replica, lines);
    lines.push(`[${index},${line}]`);
  });
  for (const [replica, lines] of byReplica) {
    nats.publish(
      answerSubject(writer, replica),
      Buffer.from(`[${partition},${sequence},[${lines.join()}]]`),
    );
  }
}

/** As in the log, an answer counts only if it came on the subject of a service that may write it. */
export function decodeAnswers(subject: string, text: string): LoggedEvent[] {
  const writer = subject.split(".")[2] ?? "";
  const isGenuine = ([, event]: [number, Envelope]) => {
    const type = eventTypes.get(event.type);
    return !type || isWrittenBy(type, writer);
  };
  const [partition, sequence, answers] = JSON.parse(text) as AnswerMessage;
  return answers.filter(isGenuine).map(([index, event]) => {
    const position: Position = { partition, sequence, index };
    return Object.assign(event, { position });
  });
}

/**
 * Answers are events, so one that was lost on its way, or given long ago, can be read from the log.
 * Yields those in the range that `isWanted`.
 */
export async function* answersInLog(
  log: EventLog,
  range: { partition: number; from: number; to: number },
  isWanted: (request: string) => boolean,
): AsyncGenerator<LoggedEvent> {
  for await (const commits of log.read(range)) {
    for (const commit of commits) {
      for (const [index, line] of commit.lines.entries()) {
        const request = /"answers":"([^"]+)"/.exec(line)?.[1];
        const event = request && isWanted(request) ? commit.eventAt(index) : undefined;
        // The text may have matched inside an event's data, or come from a front door.
        if (event?.cause && event.answers === request && commit.through) yield event;
      }
    }
  }
}
