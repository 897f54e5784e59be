export {
  type LocalServer,
  type LocalServerOptions,
  startLocalServer,
} from "./local/local-server.ts";
export { ServerClient, ToolFailure } from "./server-client.ts";
export { services } from "./services.ts";
