import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findPostgres, startPostgres } from "./local-postgres.ts";

export type SuitePostgres = { description: string; url: string; stop(): Promise<unknown> };

const IMAGE = "pgvector/pgvector:pg17";

/** The one PostgreSQL that a test run shares, or nothing on a machine that has none. */
export async function startSuitePostgres(): Promise<SuitePostgres | undefined> {
  if (await dockerAnswers()) return startContainer();
  const programs = findPostgres();
  return programs ? { ...(await startPostgres()), description: `from ${programs}` } : undefined;
}

async function dockerAnswers(): Promise<boolean> {
  // testcontainers is slow to load, so it is asked only where there is a sign of an engine.
  const signs = [
    "/var/run/docker.sock",
    join(process.env.XDG_RUNTIME_DIR ?? "/run", "docker.sock"),
    join(homedir(), ".docker/run/docker.sock"),
    join(homedir(), ".docker/desktop/docker.sock"),
    join(homedir(), ".testcontainers.properties"),
  ];
  if (!process.env.DOCKER_HOST && !signs.some(existsSync)) return false;
  const { getContainerRuntimeClient } = await import("testcontainers");
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

async function startContainer(): Promise<SuitePostgres> {
  const { GenericContainer, Wait } = await import("testcontainers");
  const password = randomBytes(16).toString("hex");
  const container = await new GenericContainer(IMAGE)
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(["postgres", "-c", "fsync=off", "-c", "max_connections=300"])
    .withExposedPorts(5432)
    // The image runs a temporary server first, to initialise the database.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
    .start();
  const address = `${container.getHost()}:${container.getMappedPort(5432)}`;
  return {
    description: `in Docker (${IMAGE})`,
    url: `postgres://postgres:${password}@${address}/postgres`,
    stop: () => container.stop(),
  };
}
