export { natsConnector } from "./connect.ts";
export { migrate } from "./migrate.ts";
export { inCapitals, natsAccounts } from "./nats-accounts.ts";
