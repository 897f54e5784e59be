import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnTied } from "@unitares/local";
import { freePort, temporaryDirectory } from "@unitares/testing";
import type { Reply } from "../../support/rest.ts";
import type { Replica } from "../support/replica.ts";
import { CHART } from "./programs.ts";

/** A Prometheus that has the chart's rules and scrapes the replicas with the ServiceMonitor's labels. */
export async function startPrometheus(replicas: readonly Replica[]) {
  const directory = temporaryDirectory();
  const targets = replicas.map(async ({ service, healthUrl }) => ({
    targets: [new URL(await healthUrl).host],
    labels: { service, namespace: "fleet" },
  }));
  const config = {
    global: { scrape_interval: "1s", evaluation_interval: "1s" },
    rule_files: [`${CHART}/files/alerts.yaml`],
    scrape_configs: [
      { job_name: "unitares", honor_labels: true, static_configs: await Promise.all(targets) },
    ],
  };
  writeFileSync(join(directory, "config.json"), JSON.stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const server = await spawnTied("prometheus", [
    `--config.file=${directory}/config.json`,
    `--storage.tsdb.path=${directory}/data`,
    `--web.listen-address=${address}`,
  ]);
  await server.waitForLine(/Server is ready/);
  const get = async (path: string) => {
    const { data, error } = (await (
      await fetch(`http://${address}/api/v1/${path}`)
    ).json()) as Reply;
    if (error) throw new Error(error);
    return data as Reply;
  };
  return {
    query: async (expression: string) =>
      (await get(`query?query=${encodeURIComponent(expression)}`)).result as Reply[],
    rules: async () => (await get("rules")).groups[0].rules as Reply[],
    [Symbol.asyncDispose]: () => server.stop("SIGKILL"),
  };
}
