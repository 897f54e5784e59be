import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";

export const tokenOf = (operator: string) => `a-token-for-the-operator-${operator}`;

/** Settings that add operators, each with one role and the token that `tokenOf` gives. */
export function withOperators(roles: Readonly<Record<string, string>>) {
  const operators = Object.entries(roles).map(([name, role]) => ({
    name,
    roles: [role],
    token_sha256: hash("sha256", tokenOf(name)),
  }));
  const file = join(temporaryDirectory(), "credentials.json");
  writeFileSync(file, JSON.stringify({ operators }));
  return { UNITARES_CREDENTIALS_FILE: file };
}
