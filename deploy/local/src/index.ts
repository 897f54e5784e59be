export { DataDirectoryInUseError, lockDataDirectory } from "./data-directory-lock.ts";
export { openEmbeddedDatabase } from "./embedded-database.ts";
export { type EmbeddedNats, type NatsOptions, startNats } from "./nats-server.ts";
export { CLUSTER_NATS_VERSION, obtainNatsServer } from "./obtain-nats-server.ts";
export { spawnTied, type TiedProcess } from "./tied-process.ts";
