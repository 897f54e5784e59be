import { leaseInputs, leasePaths } from "@unitares/contracts";
import { getOperation, postOperation } from "../operations.ts";

const summaries: Readonly<Record<keyof typeof leaseInputs, string>> = {
  acquire: "Take a surface",
  status: "The lease on a surface, or null",
  list: "The leases that are held (operators)",
  renew: "Extend a lease by its original time",
  heartbeat: "The same as renew",
  release: "Give a lease up",
  forceRelease: "Take a lease from its holder (operators)",
  offer: "Offer a lease to another holder",
  accept: "Accept a hand-off",
  attest: "Exchange an agent's token for a single-use attestation",
};

const responses = {
  200: { description: "`ok` is true" },
  default: { description: "`ok` is false, and `error` says why" },
};

function operation(name: keyof typeof leaseInputs) {
  const [summary, input] = [summaries[name], leaseInputs[name]];
  const own = { operationId: `lease_${name}`, responses };
  return name === "status" || name === "list"
    ? { get: { ...getOperation(summary, input), ...own } }
    : { post: { ...postOperation(summary, input), ...own } };
}

export function leaseOpenApiPaths() {
  const names = Object.keys(leaseInputs) as (keyof typeof leaseInputs)[];
  return {
    ...Object.fromEntries(names.map((name) => [leasePaths[name], operation(name)])),
    [leasePaths.health]: { get: { summary: "Leases can be taken", responses } },
  };
}
