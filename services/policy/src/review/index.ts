import type { Rule } from "@unitares/event-log";
import type { Answer } from "@unitares/service";
import type { Examiner } from "../verdict/examiner.ts";
import { listCandidates } from "./candidates.ts";
import { conditionRules, examineConditions } from "./conditions.ts";
import { disagreementRules, examineDisagreement } from "./disagreement.ts";
import { examineNotices, noticeRules } from "./notices.ts";
import { resolutionRules } from "./resolution.ts";

export const reviewExaminers: readonly Examiner[] = [
  examineConditions,
  examineNotices,
  examineDisagreement,
];

export const reviewRules: readonly Rule[] = [
  ...resolutionRules,
  ...conditionRules,
  ...noticeRules,
  ...disagreementRules,
];

export const reviewAnswers: readonly Answer[] = [listCandidates];
