import { ProbeSent, type ServiceName } from "@unitares/contracts";
import { ask, type EventLog, ownerPosition, type Requester } from "@unitares/event-log";

const CHECK_IN_PATH: readonly ServiceName[] = ["identity", "state-estimation", "policy"];
const PATIENCE_MS = 1000;

/**
 * Returns the check behind `/health/ready`. Each service that a check-in passes through must have
 * an owner at the head of every partition, and the log must have taken this replica's last append.
 */
export function readinessCheck(log: EventLog, requester: Requester): () => Promise<string[]> {
  const unproven = new Set(log.allPartitions);
  const probes = new Map<number, Promise<unknown>>();

  const proveWritable = async (partition: number) => {
    const probe =
      probes.get(partition) ??
      requester
        .submit(ProbeSent, {}, { key: "probe", partition })
        .then(() => unproven.delete(partition), Boolean)
        .finally(() => probes.delete(partition));
    probes.set(partition, probe);
    const { promise: patience, resolve } = Promise.withResolvers<void>();
    using _timer = setTimeout(resolve, PATIENCE_MS);
    await Promise.race([probe, patience]);
    return unproven.has(partition) ? [`partition ${partition} is not taking writes`] : [];
  };

  const findOwner = (service: ServiceName, partition: number) =>
    ask(log, ownerPosition(service), null, { partition, timeoutMs: PATIENCE_MS }).then(
      () => [],
      () => [`${service} has no ready owner for partition ${partition}`],
    );

  const check = async () => {
    const owners = CHECK_IN_PATH.flatMap((service) =>
      log.allPartitions.map((partition) => findOwner(service, partition)),
    );
    const missing = (await Promise.all(owners)).flat();
    if (missing.length > 0) return missing;
    for (const partition of requester.failingPartitions) unproven.add(partition);
    return (await Promise.all([...unproven].map(proveWritable))).flat();
  };

  let running: Promise<string[]> | undefined;
  return () => {
    running ??= check().finally(() => {
      running = undefined;
    });
    return running;
  };
}
