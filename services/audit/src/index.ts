import { defineService } from "@unitares/service";
import { eventIndex } from "./event-index.ts";
import { answerHistory } from "./history.ts";

export const auditService = defineService({
  name: "audit",
  stateVersion: 1,
  rules: [],
  projections: [eventIndex],
  answers: [answerHistory],
});
