import {
  CertificateIssued,
  CertificateRequested,
  CertificateRevocationRequested,
  FLEET,
  OnboardingRequested,
  type Policy,
  PolicyApplied,
  type Zone,
} from "@unitares/contracts";
import { Simulation } from "@unitares/event-log";
import { beforeEach, expect, test } from "vitest";
import { identityService } from "../index.ts";

const DAY = 86_400_000;
let log: Simulation;

function onboard(agent: string, zone: Zone, parent?: string) {
  const lineage = { parent: parent ? { id: parent, epoch: 0 } : undefined, anchored: false };
  log.submit(OnboardingRequested, agent, { name: agent, zone, enrolledBy: "ci", ...lineage });
  return log.emitted(CertificateIssued)[0];
}
const request = (agent: string, renew = false) =>
  log.submit(CertificateRequested, agent, { renew })?.type;
const revoke = (agent: string) =>
  log.submit(CertificateRevocationRequested, agent, { reason: "Leaked" })?.type;
const apply = (policy: Policy) =>
  log.submit(PolicyApplied, FLEET, { policy, digest: "abc", version: 1, operator: "ada" });

beforeEach(() => {
  log = new Simulation([identityService.decider]);
});

test("is issued at birth only where the zone needs one", () => {
  expect(onboard("a", "development")).toBeUndefined();
  expect(onboard("b", "production")).toMatchObject({
    owner: "ci",
    zone: "production",
    expiresAt: log.now + 90 * DAY,
  });
  apply({ governance_zones: { staging: { require_birth_certificate: true } } });
  expect(onboard("c", "staging")?.zone).toBe("staging");
});

test("states what the policy says of the agent and of its ancestors", () => {
  const terms = { owner: "billing", organization: "acme", scope: ["read_*"] };
  apply({ agents: { a: { ...terms, governance_zone: "sandbox" } }, certificate_days: 2 });
  const stated = { ...terms, zone: "sandbox", governanceHash: "abc", expiresAt: log.now + 2 * DAY };
  expect(onboard("a", "development")).toMatchObject(stated);
  onboard("child", "development", "a");
  expect(onboard("grandchild", "development", "child")).toMatchObject(stated);
});

test("is kept while it is good, and issued again after expiry, a change of zone or a renewal", () => {
  const first = onboard("a", "production");
  expect(request("a")).toBe("CertificateKept");
  log.now += 90 * DAY;
  request("a");
  expect(log.emitted(CertificateIssued)).toMatchObject([{ generation: 2, renews: first?.id }]);
  apply({ agents: { a: { governance_zone: "sandbox" } } });
  request("a");
  expect(log.emitted(CertificateIssued)).toMatchObject([{ generation: 3, zone: "sandbox" }]);
  expect([request("a"), request("a", true)]).toEqual(["CertificateKept", "CertificateIssued"]);
});

test("a revocation is final, even for an agent that held none, and no descendant gets one", () => {
  onboard("a", "development");
  onboard("child", "development", "a");
  expect([revoke("a"), revoke("a")]).toEqual(["CertificateRevoked", "CertificateKept"]);
  expect([request("a"), request("a", true)]).toEqual(["RequestRefused", "RequestRefused"]);
  expect(onboard("grandchild", "production", "child")).toBeUndefined();
  expect(request("grandchild")).toBe("RequestRefused");
});
