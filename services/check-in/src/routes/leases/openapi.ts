import { leaseInputs, leasePaths } from "@unitares/contracts";
import { jsonSchemaOf } from "../../input/parse-input.ts";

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
  const schema = jsonSchemaOf(leaseInputs[name]);
  const common = { operationId: `lease_${name}`, summary: summaries[name], responses };
  if (name !== "status" && name !== "list") {
    const requestBody = { required: true, content: { "application/json": { schema } } };
    return { post: { ...common, requestBody } };
  }
  const parameters = Object.entries(schema.properties ?? {}).map(([field, type]) => ({
    name: field,
    in: "query",
    required: schema.required?.includes(field) ?? false,
    schema: type,
  }));
  return { get: { ...common, parameters } };
}

export function leaseOpenApiPaths() {
  const names = Object.keys(leaseInputs) as (keyof typeof leaseInputs)[];
  return {
    ...Object.fromEntries(names.map((name) => [leasePaths[name], operation(name)])),
    [leasePaths.health]: { get: { summary: "Leases can be taken", responses } },
  };
}
