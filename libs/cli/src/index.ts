export { type LocalServer, startLocalServer } from "./local/local-server.ts";
export { services } from "./services.ts";
