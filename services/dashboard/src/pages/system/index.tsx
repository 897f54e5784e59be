import { useQuery } from "@tanstack/react-query";
import type { ServiceStatus, SystemStatus } from "@unitares/contracts";
import { callTool } from "../../api/client.ts";
import { useRead, useSession } from "../../api/queries.ts";
import { count, plural } from "../../ui/format.ts";
import { Badge, Bullets, Card, Facts, Notice, Page, Stat, Table } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";

/** A replica can stop without the log moving, so this page asks by the clock. */
const EVERY_MS = 2000;

async function readStatus() {
  const [status, { obstacles }] = await Promise.all([
    callTool<SystemStatus>("system", { action: "status" }),
    callTool<{ obstacles: string[] }>("health_check", {}),
  ]);
  return { ...status, obstacles };
}

export function SystemPage() {
  const query = useQuery({ queryKey: ["system"], queryFn: readStatus, refetchInterval: EVERY_MS });
  const expected = useSession()?.services ?? [];
  const gate = useRead("gateStatus", {}).data;
  return (
    <Page title="System">
      <Loaded query={query}>
        {({ heads, services: running, obstacles, version, log_id }) => {
          const services = expected.map(
            (name) =>
              running.find((each) => each.name === name) ?? { name, replicas: [], projections: [] },
          );
          return (
            <>
              {obstacles.length > 0 && (
                <Notice tone="bad" title="Check-ins would fail now">
                  <Bullets of={obstacles} />
                </Notice>
              )}
              <div className="stats">
                <Stat
                  label="Check-ins"
                  tone={obstacles.length > 0 ? "bad" : "good"}
                  value={obstacles.length > 0 ? "Failing" : "Ready"}
                />
                <Stat label="Services" value={`${running.length} of ${expected.length}`} />
                <Stat label="Partitions" value={count(heads.length)} />
                <Stat label="Commits" value={count(sum(heads))} />
              </div>
              <Card title="Services" flush>
                <Table
                  label="Services"
                  head={["Service", "State", "Replicas", "Partitions owned", "Projections", "Lag"]}
                >
                  {services.map((service) => (
                    <ServiceRow key={service.name} service={service} heads={heads} />
                  ))}
                </Table>
              </Card>
              <div className="columns">
                <Card title="Partitions" flush>
                  <Table
                    label="Partitions"
                    head={["Partition", "Commits", "Services with an owner", "Worst lag"]}
                  >
                    {[...heads.entries()].map(([partition, head]) => (
                      <tr key={partition}>
                        <td>{partition}</td>
                        <td>{count(head)}</td>
                        <td>
                          {services.filter((service) => owned(service).has(partition)).length} of{" "}
                          {services.length}
                        </td>
                        <td>
                          {lagText(
                            services.flatMap((service) =>
                              lags(service, heads).map((each) => each[partition] ?? 0),
                            ),
                          )}
                        </td>
                      </tr>
                    ))}
                  </Table>
                </Card>
                <Card title="Deployment">
                  <Facts
                    of={{
                      Version: version,
                      Log: <code>{log_id}</code>,
                      Policy: gate && (gate.version === 0 ? "Built in" : `Version ${gate.version}`),
                      "Gate profile": gate?.profile,
                      "Harm judge": gate && (gate.judge ?? "None"),
                    }}
                  />
                </Card>
              </div>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const owned = ({ replicas }: ServiceStatus) =>
  new Set(replicas.flatMap(({ partitions }) => partitions));

/** For each projection, how many commits it is behind in each partition. */
function lags({ projections }: ServiceStatus, heads: readonly number[]): number[][] {
  return (projections ?? []).map(({ sequences }) =>
    heads.map((head, partition) => Math.max(0, head - (sequences[partition] ?? 0))),
  );
}

function lagText(behind: readonly number[]): string {
  if (behind.length === 0) return "–";
  const worst = Math.max(...behind);
  return worst === 0 ? "Up to date" : plural(worst, "commit");
}

function ServiceRow({ service, heads }: { service: ServiceStatus; heads: readonly number[] }) {
  const { name, replicas, projections } = service;
  const { size } = owned(service);
  const trouble =
    replicas.length === 0
      ? "Down"
      : size < heads.length
        ? "Partly owned"
        : projections
          ? undefined
          : "No database";
  return (
    <tr>
      <td className="agent">{name}</td>
      <td>
        <Badge tone={replicas.length === 0 ? "bad" : trouble ? "warn" : "good"}>
          {trouble ?? "Running"}
        </Badge>
      </td>
      <td title={replicas.map(({ id }) => id).join("\n")}>{replicas.length}</td>
      <td>
        {size} of {heads.length}
      </td>
      <td className="muted clip bounded">
        {projections?.map((each) => each.name).join(", ") || "–"}
      </td>
      <td>{lagText(lags(service, heads).map(sum))}</td>
    </tr>
  );
}
