import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ServiceName, serviceNames } from "@unitares/contracts";
import { CLUSTER_NATS_VERSION, obtainNatsServer, spawnTied } from "@unitares/local";
import { freePort, startPostgres, temporaryDirectory } from "@unitares/testing";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../../support/cli.ts";
import { type Reply, Rest } from "../../support/rest.ts";
import { spawnReplica } from "../support/replica.ts";
import { CHART, DEPLOY, run } from "./programs.ts";

test("the Compose file's commands and variables, run as processes, give verdicts", async () => {
  const directory = temporaryDirectory();
  cpSync(`${DEPLOY}/compose`, directory, {
    recursive: true,
    filter: (path) => !path.endsWith(".env"),
  });
  const makeSecrets = async () => {
    await run(join(directory, "make-secrets.sh"), []);
    return readFileSync(join(directory, ".env"), "utf8");
  };
  expect(await makeSecrets()).toBe(await makeSecrets());
  expect(statSync(join(directory, ".env")).mode & 0o777).toBe(0o600);

  // Unlike `await using`, this also runs when the test times out.
  const held = new AsyncDisposableStack();
  onTestFinished(() => held.disposeAsync());
  const postgres = held.adopt(await startPostgres(), (server) => server.stop());
  const natsPort = await freePort();
  const resolved = await run("docker-compose", [
    "-f",
    join(directory, "compose.yaml"),
    "config",
    "--format",
    "json",
  ]);
  const { services } = JSON.parse(
    resolved
      .replaceAll("@nats:4222", `@127.0.0.1:${natsPort}`)
      .replaceAll("@postgresql:5432", `@${new URL(postgres.url).host}`)
      .replaceAll("/var/lib/unitares", directory),
  ) as Reply;

  const client = held.adopt(new pg.Client(postgres.url), (open) => open.end());
  await client.connect();
  await client.query(`create database ${services.postgresql.environment.POSTGRES_DB}`);
  await client.query(
    `alter role postgres password '${services.postgresql.environment.POSTGRES_PASSWORD}'`,
  );

  const config = join(directory, "nats-server.conf");
  cpSync(`${CHART}/files/accounts.conf`, join(directory, "accounts.conf"));
  writeFileSync(
    config,
    readFileSync(config, "utf8")
      .replace("port: 4222", `listen: 127.0.0.1:${natsPort}`)
      .replace("/data", directory),
  );
  const nats = await spawnTied(await obtainNatsServer(CLUSTER_NATS_VERSION), ["--config", config], {
    env: services.nats.environment,
  });
  held.defer(() => nats.stop("SIGKILL"));
  expect(await runCli(services.migrate.command, services.migrate.environment)).toMatchObject({
    code: 0,
  });

  const start = (name: ServiceName) =>
    held.use(spawnReplica(name, services[name].environment, services[name].command)).ready();
  const replicas = await Promise.all(serviceNames.map(start));
  const url = (await replicas.find(({ service }) => service === "check-in")?.url()) ?? "";
  const { UNITARES_ENROLMENT_TOKEN, UNITARES_OPERATOR_TOKEN } = services["check-in"]
    .environment as Record<string, string>;
  const agent = await new Rest(url, UNITARES_ENROLMENT_TOKEN).onboard();
  expect(agent.onboarding.zone).toBe("production");
  expect(await agent.checkIn()).toMatchObject({ action: "proceed" });
  expect(
    JSON.stringify(await new Rest(url, UNITARES_OPERATOR_TOKEN).call("agent", { action: "list" })),
  ).toContain(agent.id);
});
