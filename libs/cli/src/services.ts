import { auditService, withPast } from "@unitares/audit";
import { calibrationService } from "@unitares/calibration";
import { dialecticReviewService } from "@unitares/dialectic-review";
import { identityService } from "@unitares/identity";
import { knowledgeService } from "@unitares/knowledge";
import { leasesService } from "@unitares/leases";
import { policyService } from "@unitares/policy";
import type { Service } from "@unitares/service";
import { stateEstimationService } from "@unitares/state-estimation";
import { thisRelease } from "./replay/versions.ts";

const audited: readonly Service[] = [
  stateEstimationService,
  policyService,
  calibrationService,
  identityService,
  knowledgeService,
  dialecticReviewService,
  leasesService,
];

/** Every service with state. The front door has none, and starts apart. */
export const services: readonly Service[] = [
  ...audited,
  withPast(auditService, {
    services: audited,
    release: thisRelease,
    trialWorker: new URL("./replay/trial-worker.ts", import.meta.url),
  }),
];
