export { freePort } from "./free-port.ts";
export { type LocalPostgres, startPostgres } from "./local-postgres.ts";
export { loopbackServer, type MockReply, type ReceivedRequest } from "./loopback-server.ts";
export { mockModel } from "./mock-model.ts";
export {
  type NatsCluster,
  type NatsClusterOptions,
  type NatsNode,
  startNatsCluster,
} from "./nats-cluster.ts";
export { temporaryDirectory } from "./temporary-directory.ts";
export { testDatabase } from "./test-database.ts";
export { testNats } from "./test-nats.ts";
