export { freePort } from "./free-port.ts";
export { findPostgres, type LocalPostgres, startPostgres } from "./local-postgres.ts";
export { loopbackServer, type MockReply, type ReceivedRequest } from "./loopback-server.ts";
export { mockModel } from "./mock-model.ts";
export {
  type NatsCluster,
  type NatsClusterOptions,
  type NatsNode,
  startNatsCluster,
} from "./nats-cluster.ts";
export { temporaryDirectory } from "./temporary-directory.ts";
export { type TestDatabase, testDatabase } from "./test-database.ts";
export { type TestNats, testNats } from "./test-nats.ts";
