import { type EventLog, streamName } from "@unitares/event-log";
import { meter } from "@unitares/telemetry";

const REFRESH_MS = 10_000;

export interface PartitionHealth {
  readonly partition: number;
  readonly bytes: number;
  readonly copies: number;
  /** Copies that are offline or have fallen behind. Without a leader, that is all of them. */
  readonly behind: number;
  /** Whether a setting lets NATS drop commits. */
  readonly canLoseHistory: boolean;
}

export function partitionHealth(log: EventLog): Promise<PartitionHealth[]> {
  const inspect = async (partition: number) => {
    const { config, state, cluster } = await log.jetStream.manager.streams.info(
      streamName(partition),
    );
    const copies = config.num_replicas;
    const followers =
      cluster?.replicas?.filter(({ current, offline }) => current && !offline) ?? [];
    const good = copies === 1 || cluster?.leader ? 1 + followers.length : 0;
    const evicts = config.discard === "old" && (config.max_bytes > 0 || config.max_msgs > 0);
    const canLoseHistory =
      !config.deny_delete || !config.deny_purge || config.max_age > 0 || evicts;
    return {
      partition,
      bytes: state.bytes,
      copies,
      behind: Math.max(0, copies - good),
      canLoseHistory,
    };
  };
  return Promise.all(log.allPartitions.map(inspect));
}

/** Asks in the background, so that a scrape never waits for NATS. */
export function reportPartitionHealth(log: EventLog): Disposable {
  let latest: PartitionHealth[] = [];
  const gauge = (name: string, description: string, field: "bytes" | "behind") =>
    meter.createObservableGauge(name, { description }).addCallback((result) => {
      for (const health of latest) result.observe(health[field], { partition: health.partition });
    });
  gauge("unitares_log_bytes", "The size of a partition's commits, before compression", "bytes");
  gauge(
    "unitares_log_replicas_behind",
    "Copies of a partition that are offline or behind",
    "behind",
  );
  const refresh = async () => {
    latest = await partitionHealth(log).catch(() => latest);
  };
  void refresh();
  return setInterval(() => void refresh(), REFRESH_MS);
}
