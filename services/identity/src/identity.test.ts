import {
  AgentArchived,
  AgentPaused,
  AgentRestored,
  AgentUpdateRequested,
  IdentityConfigured,
  OnboardingRequested,
  OrphanSweepRequested,
  ResumeRequested,
  RevocationRequested,
  type Zone,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { expect, test } from "vitest";
import { identityService } from "./index.ts";

const DAY = 86_400_000;

function fleet() {
  const log = new Simulation([identityService.decider]);
  log.submit(IdentityConfigured, "identity", { residents: ["Vigil"], archiveAfterMs: DAY });
  const onboard = (
    id: string,
    more: { name?: string; zone?: Zone; parent?: { id: string; epoch?: number } } = {},
  ) => log.submit(OnboardingRequested, id, { zone: "development", anchored: false, ...more })?.data;
  const archived = () =>
    log.appended.filter(({ type }) => type === AgentArchived.name).map(({ key }) => key);
  return { log, onboard, archived };
}

test("only a name on the roster becomes a resident", () => {
  const { onboard } = fleet();
  expect(onboard("a", { name: "vigil" })).toMatchObject({
    registration: "registered",
    tags: ["persistent", "autonomous"],
  });
  expect(onboard("b", { name: "Scout" })).toMatchObject({
    registration: "not_on_roster",
    tags: ["ephemeral"],
  });
});

test("a lineage keeps its root, and a child is never in a looser zone than its parent", () => {
  const { onboard } = fleet();
  onboard("root", { zone: "production" });
  onboard("child", { parent: { id: "root" } });
  expect(onboard("grandchild", { parent: { id: "child" } })).toMatchObject({
    parent: "child",
    root: "root",
    zone: "production",
  });
  expect(onboard("stray", { parent: { id: "nobody" } })).not.toHaveProperty("parent");
});

test("an agent can neither take nor drop a governing tag, and an operator can", () => {
  const { log, onboard } = fleet();
  onboard("a");
  const update = (tags: string[], operator?: string) =>
    log.submit(AgentUpdateRequested, "a", { tags }, { by: { operator } })?.data;
  expect(update(["Persistent"])).toMatchObject({ code: "PERMISSION_DENIED" });
  expect(update(["blue", "blue"])).toEqual({ tags: ["ephemeral", "blue"] });
  expect(update(["embodied"], "ops")).toEqual({ tags: ["embodied"] });
});

test("in production a UUID alone does not resume, and revocation ends every earlier proof", () => {
  const { log, onboard } = fleet();
  onboard("a", { zone: "production" });
  const resume = (tokenEpoch?: number) => log.submit(ResumeRequested, "a", { tokenEpoch })?.type;
  expect([resume(), resume(0)]).toEqual(["RequestRefused", "SessionResumed"]);

  log.submit(RevocationRequested, "a", { reason: "leaked" });
  expect(resume(0)).toBe("RequestRefused");
  const refusal = { code: "SESSION_ERROR" };
  expect(
    log.submit(AgentUpdateRequested, "a", {}, { by: { agent: "a", epoch: 0 } })?.data,
  ).toMatchObject(refusal);
  expect(onboard("child", { parent: { id: "a" } })).toMatchObject(refusal);
});

test("idle agents are archived, but not residents or paused ones, and they can resume", () => {
  const { log, onboard, archived } = fleet();
  for (const id of ["idle", "busy", "paused"]) onboard(id);
  onboard("resident", { name: "Vigil" });
  log.submit(AgentPaused, "paused", {
    at: log.now,
    reason: "failing",
    subAction: "risk_pause",
    needs: "self",
  });
  log.advance(DAY - 1);
  expect(archived()).toEqual([]);
  log.submit(ResumeRequested, "busy", {});
  log.advance(1);
  expect(archived()).toEqual(["idle"]);

  expect(log.submit(ResumeRequested, "idle", {})?.type).toBe("SessionResumed");
  expect(log.emitted(AgentRestored)).toHaveLength(1);
});

test("a sweep of many orphans takes several bounded decisions", () => {
  const { log, onboard } = fleet();
  for (let n = 0; n < 1200; n++) onboard(`agent-${n}`);
  const sweep = () =>
    log.submit(OrphanSweepRequested, "orphans", { idleMs: 0, maxCheckIns: 0 })?.data;
  expect([sweep(), sweep()]).toEqual([
    { archived: 1000, more: true },
    { archived: 200, more: false },
  ]);
});
