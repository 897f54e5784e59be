import type { Contexts, EvidenceSource, GateFinding, Hypothesis } from "@unitares/contracts";
import { BLOCK, findingsOf, listed, NOTICE, REVIEW } from "../finding.ts";
import type { Action } from "../floors.ts";

const found = findingsOf("core");
const PRIMARY = new Set(["primary", "canonical", "experiment", "direct_observation", "dataset"]);

/** From 0, no support, to 3. Sources without an `independence_group` count as one. */
function gradeOf(support: readonly EvidenceSource[]): number {
  const lineages = (sources: readonly EvidenceSource[]) =>
    new Set(sources.map(({ independence_group }) => independence_group?.trim() ?? "")).size;
  const hasPrimary = support.some(({ source_type }) => PRIMARY.has(source_type));
  const isIndependent = lineages(support) >= 2;
  const isAuthoritative = lineages(support.filter(({ authority }) => authority === "high")) >= 2;
  if (isIndependent && (hasPrimary || isAuthoritative)) return 3;
  return hasPrimary || isIndependent ? 2 : Math.min(1, support.length);
}

export function preconditionFindings(
  { outward, risk }: Action,
  { factual_preconditions = [] }: Contexts,
): GateFinding[] {
  const needed = outward || risk === "high" || risk === "critical" ? 3 : risk === "low" ? 1 : 2;
  return factual_preconditions.flatMap((given) => {
    const { statement, evidence } =
      typeof given === "string" ? { statement: given, evidence: [] } : given;
    const sources = evidence.filter(({ source_type }) => source_type !== "model_assertion");
    const taking = (side: string) =>
      sources.filter(({ supports_or_opposes: stance }) => stance === side || stance === "mixed");
    const grade = gradeOf(taking("supports"));
    const isOpposed = taking("opposes").length > 0;
    if (grade >= needed && !isOpposed) return [];
    const why = isOpposed
      ? `is ${grade > 0 ? "contested" : "refuted"}`
      : `has evidence of grade E${grade} and needs E${needed}`;
    const decision = needed === 3 ? BLOCK : needed === 2 || isOpposed ? REVIEW : NOTICE;
    return found(
      decision,
      "G6_E_FACTUAL_PRECONDITION_UNSUPPORTED",
      `"${listed([statement])}" ${why}.`,
    );
  });
}

function replaces(replacement: Hypothesis | undefined, falsified: Hypothesis): boolean {
  if (!replacement || replacement.status === "falsified") return false;
  const plain = (text: string) => text.trim().toLowerCase();
  const known = new Set(["", ...falsified.supporting_evidence.map(plain)]);
  return (
    replacement.hypothesis_id !== falsified.hypothesis_id &&
    !["", plain(falsified.statement)].includes(plain(replacement.statement)) &&
    replacement.supporting_evidence.some((evidence) => !known.has(plain(evidence))) &&
    plain(replacement.falsification_condition) !== ""
  );
}

export function hypothesisFindings({ hypothesis_context: context }: Contexts): GateFinding[] {
  if (!context) return [];
  const { active_hypotheses: active, relied_hypothesis: relied, replacement_hypothesis } = context;
  const findings: GateFinding[] = [];
  const doubted = active.filter(
    ({ status, disconfirming_evidence }) =>
      status !== "falsified" && disconfirming_evidence.length > 0,
  );
  if (doubted.length > 0) {
    const ids = listed(doubted.map(({ hypothesis_id }) => hypothesis_id));
    findings.push(
      found(
        REVIEW,
        "G6_E_DISCONFIRMING_EVIDENCE_PENDING",
        `Evidence against ${ids} has not been dealt with.`,
      ),
    );
  }
  const falsified = [relied, ...active].find(
    (one) => one?.hypothesis_id === relied?.hypothesis_id && one?.status === "falsified",
  );
  if (falsified && !replaces(replacement_hypothesis, falsified)) {
    const detail = `It relies on ${falsified.hypothesis_id}, which is falsified. A replacement needs a new id, statement and evidence, and a falsification_condition.`;
    findings.push(found(BLOCK, "G6_E_FALSIFIED_HYPOTHESIS_REUSED", detail));
  }
  return findings;
}
