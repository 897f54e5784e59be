import type { Zone } from "@unitares/contracts";
import picomatch from "picomatch";
import type { Enrolment } from "./principal.ts";

/** Claims are compared exactly, except that `*` stands for any text. */
export function matcher(patterns: readonly string[]): (value: string) => boolean {
  const sources = patterns.map((pattern) => pattern.split("*").map(RegExp.escape).join(".*"));
  const expression = new RegExp(`^(?:${sources.join("|")})$`);
  return (value) => expression.test(value);
}

/** Names are globs, in any case. With none, every name may be claimed. */
export function enrolmentFrom({
  name,
  zone,
  names = [],
}: {
  name: string;
  zone: Zone;
  names?: string[];
}): Enrolment {
  const matches = picomatch(names, { nocase: true, dot: true, bash: true });
  return { name, zone, mayClaim: (agentName) => names.length === 0 || matches(agentName) };
}
