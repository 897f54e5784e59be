import {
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
    const { services, heads } = await server.call<SystemStatus>("system");
    for (const name of serviceNames.filter((each) => each !== FRONT_DOOR)) {
      yield judgeService(
        name,
        services.find((each) => each.name === name),
        heads,
      );
    }
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    yield warn(`The services were not examined. ${error.message}`);
  }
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
