export { deliverWebhooks } from "./delivery.ts";
export { webhookRules } from "./outbox.ts";
