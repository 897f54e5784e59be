export { type EmbeddedNats, type NatsOptions, startNats } from "./nats-server.ts";
export { CLUSTER_NATS_VERSION, obtainNatsServer } from "./obtain-nats-server.ts";
export { spawnTied, type TiedProcess } from "./tied-process.ts";
