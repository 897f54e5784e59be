import {
  type AnchorReply,
  FRONT_DOOR,
  type ServiceStatus,
  type SystemStatus,
  serviceNames,
  VERSION,
} from "@unitares/contracts";
import { type ServerClient, ToolFailure } from "../server-client.ts";
import { type Examination, type Finding, fail, ok, warn } from "./finding.ts";

const SKEW_MS = 30_000;
const LAGGING_COMMITS = 5000;

export async function* examineServer(server: ServerClient): Examination {
  const response = await server.fetch("/health/ready", { signal: AbortSignal.timeout(10_000) });
  const { version, obstacles, error } = (await response.json().catch(() => ({}))) as {
    version?: string;
    obstacles?: string[];
    error?: string;
  };
  if (!version && !obstacles) {
    return yield fail(
      `${server.url} answered ${response.status}. ${error ?? "It is not a unitares server."}`,
    );
  }
  yield obstacles
    ? fail(`Check-ins would fail: ${obstacles.join("; ")}.`)
    : ok(`${server.url} takes check-ins.`);
  if (version && version !== VERSION)
    yield warn(`The server is ${version} and this command is ${VERSION}.`);
  const skew = Math.abs(Date.parse(response.headers.get("date") ?? "") - Date.now());
  if (skew > SKEW_MS)
    yield warn(
      `Its clock is ${Math.round(skew / 1000)} s from this one. OIDC tokens may be refused.`,
    );

  try {
    yield* examineServices(server);
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    yield warn(`The services were not examined. ${error.message}`);
  }
}

async function* examineServices(server: ServerClient): Examination {
  const { services, heads } = await server.call<SystemStatus>("system");
  const statusOf = (name: string) => services.find((each) => each.name === name);
  for (const name of serviceNames.filter((each) => each !== FRONT_DOOR)) {
    yield judgeService(name, statusOf(name), heads);
  }
  if (!statusOf("audit")) return;
  const { partitions } = await server.call<AnchorReply>("audit", { action: "anchor" });
  const alarms = partitions.filter(({ alarm }) => alarm);
  for (const { partition, alarm } of alarms)
    yield fail(`Partition ${partition} is not being signed. ${alarm}`);
  if (alarms.length === 0) yield ok("The log matches its signed checkpoints.");
}

function judgeService(
  name: string,
  status: ServiceStatus | undefined,
  heads: readonly number[],
): Finding {
  if (!status) return fail(`${name} has no replica. Start one, or read why it ended.`);
  const owned = new Set(status.replicas.flatMap(({ partitions }) => partitions));
  const orphans = [...heads.keys()].filter((partition) => !owned.has(partition));
  if (orphans.length > 0)
    return fail(`${name} has no owner for partition ${orphans.join(", ")}. Read its log.`);
  if (!status.projections) {
    return fail(
      `${name} cannot use its database. Verdicts go on; lists and history do not. After a wipe, run "unitares migrate".`,
    );
  }
  for (const { name: projection, sequences } of status.projections) {
    const lag = heads.reduce(
      (sum, head, partition) => sum + Math.max(0, head - (sequences[partition] ?? 0)),
      0,
    );
    if (lag > LAGGING_COMMITS)
      return warn(`${name}'s ${projection} projection is ${lag} commits behind.`);
  }
  return ok(`${name} has ${status.replicas.length} replica(s), and every partition has an owner.`);
}
