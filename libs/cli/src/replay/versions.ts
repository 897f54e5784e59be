import { type ServiceName, VERSION } from "@unitares/contracts";
import { RULES_VERSION } from "@unitares/policy";
import { MODEL_VERSION } from "@unitares/state-estimation";

/**
 * The version of each service's rules. Raise one with any change that decides recorded history
 * otherwise: replay then counts the older decisions as not recomputed, and not as forged.
 */
const versions = {
  "state-estimation": String(MODEL_VERSION),
  policy: RULES_VERSION,
  calibration: "1",
  identity: "1",
  knowledge: "1",
  "dialectic-review": "1",
  leases: "1",
  audit: "1",
} satisfies Partial<Record<ServiceName, string>>;

export const thisRelease = { release: VERSION, versions };
