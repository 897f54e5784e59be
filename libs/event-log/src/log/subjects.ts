import type { Query, ServiceName } from "@unitares/contracts";

/** An empty stream whose metadata says that the log exists, and how many partitions it has. */
export const MANIFEST_STREAM = "UNITARES";

export const streamName = (partition: number) => `UNITARES_${partition}`;

export const commitSubject = (partition: number, writer: ServiceName | "*") =>
  `unitares.log.${partition}.${writer}`;

export const answerSubject = (writer: ServiceName | "*", replica: string) =>
  `unitares.answer.${writer}.${replica}`;

export const presenceSubject = (service: ServiceName | "*") => `unitares.presence.${service}`;

export const querySubject = ({ service, name }: Query, partition?: number) =>
  `unitares.query.${service}.${partition ?? "any"}.${name}`;

export const snapshotBucket = (service: ServiceName) => `unitares-snapshots-${service}`;
