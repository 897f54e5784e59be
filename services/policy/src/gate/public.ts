export { policyJsonSchema, readPolicyFile } from "./policy/read-file.ts";
export { describeProblem, policySource } from "./policy/source.ts";
