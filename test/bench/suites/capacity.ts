import { readFile } from "node:fs/promises";
import { FRONT_DOOR, serviceNames } from "@unitares/contracts";
import { EventLog, streamName } from "@unitares/event-log";
import { startPostgres } from "@unitares/testing";
import pg from "pg";
import { startDeployment } from "../../cluster/support/deployment.ts";
import { projectionsCaughtUp } from "../../support/projected-rows.ts";
import { Rest } from "../../support/rest.ts";
import { perSecond, type Suite } from "../suite.ts";
import { checkInBodies } from "../support/check-ins.ts";
import { send } from "../support/fleet-load.ts";
import { inParallel } from "../support/load.ts";
import { kilobytes } from "../support/memory.ts";
import { toolSucceeded } from "../support/product.ts";

/** The chart's defaults. */
const [PARTITIONS, NATS_NODES] = [8, 3];
const MICROS_A_TICK = 10_000;

type Reading = Record<string, number>;

export const capacitySuite: Suite = {
  name: "capacity",
  about: "what a check-in costs each process of a cluster: three NATS nodes, eight partitions",
  long: true,
  async run({ quick }) {
    const [agents, amount] = quick ? [128, 1000] : [10_000, 150_000];
    await using held = new AsyncDisposableStack();
    const postgres = held.adopt(await startPostgres(), (server) => server.stop());
    const deployment = await startDeployment({
      partitions: PARTITIONS,
      databaseUrl: postgres.url,
      nats: { size: NATS_NODES },
    });
    held.defer(() => deployment.stop());
    await deployment.migrate();
    const replicas = await Promise.all(serviceNames.map((name) => deployment.spawn(name).ready()));
    const url = (await replicas.find(({ service }) => service === FRONT_DOOR)?.url()) ?? "";
    const log = await EventLog.open(await deployment.connectAs("admin"));
    const database = held.adopt(new pg.Pool({ connectionString: postgres.url }), (db) => db.end());

    const read = async () => {
      await projectionsCaughtUp(new Rest(url, deployment.operatorToken));
      const cpu: Reading = {};
      for (const { service, child } of replicas) cpu[service] = await cpuMicros([child.pid]);
      cpu["NATS, all nodes"] = await cpuMicros(deployment.nats.nodes.map(({ pid }) => pid));
      cpu.PostgreSQL = await cpuMicros(await postgresPids(database));
      const bytes: Reading = {
        "the log, on each node": await logBytes(log),
        PostgreSQL: await databaseBytes(database),
      };
      return { cpu, bytes };
    };
    const rest = new Rest(url);
    const sessions = await inParallel(agents, 64, async () => (await rest.onboard()).session);
    const load = {
      url: `${url}/v1/tools/call`,
      bodies: checkInBodies(sessions),
      connections: quick ? 128 : 512,
      succeeded: toolSucceeded,
    };

    await send(load, Math.round(amount / 3));
    const before = await read();
    const rate = await send(load, amount);
    const after = await read();
    const each = (kind: "cpu" | "bytes") =>
      Object.entries(after[kind]).map(
        ([name, total]) => [name, (total - (before[kind][name] ?? 0)) / amount] as const,
      );
    return [
      { what: "Check-ins, every process on this machine", measured: perSecond(rate) },
      ...each("cpu").map(([name, micros]) => ({
        what: `CPU of ${name}`,
        measured: `${micros.toFixed(0)} µs`,
      })),
      ...each("bytes").map(([name, bytes]) => ({
        what: `Bytes in ${name}`,
        measured: kilobytes(bytes),
      })),
    ];
  },
};

/** The fields of Linux's `/proc/<pid>/stat` that follow the program's name. */
async function statOf(pid: number | undefined): Promise<number[]> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

/** User and system time, with that of children that have ended, as PostgreSQL's backends do. */
async function cpuMicros(pids: readonly (number | undefined)[]): Promise<number> {
  const ticks = (await Promise.all(pids.map(statOf))).flatMap((fields) => fields.slice(11, 15));
  return MICROS_A_TICK * ticks.reduce((sum, each) => sum + each, 0);
}

async function postgresPids(database: pg.Pool): Promise<(number | undefined)[]> {
  const { rows } = await database.query<{ pid: number }>("select pid from pg_stat_activity");
  const [, postmaster] = await statOf(rows[0]?.pid);
  return [postmaster, ...rows.map(({ pid }) => pid)];
}

async function logBytes({ allPartitions, jetStream }: EventLog): Promise<number> {
  const streams = allPartitions.map((each) => jetStream.manager.streams.info(streamName(each)));
  return (await Promise.all(streams)).reduce((sum, { state }) => sum + state.bytes, 0);
}

async function databaseBytes(database: pg.Pool): Promise<number> {
  const size = "select pg_database_size(current_database())::float8 as bytes";
  return (await database.query<{ bytes: number }>(size)).rows[0]?.bytes ?? Number.NaN;
}
