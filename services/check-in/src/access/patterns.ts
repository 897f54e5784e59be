import type { Zone } from "@unitares/contracts";
import picomatch from "picomatch";
import type { Enrolment } from "./principal.ts";

const GLOBS = { nocase: true, dot: true, bash: true };

/** Claims are compared exactly, except that `*` stands for any text. */
export function matcher(patterns: readonly string[]): (value: string) => boolean {
  const sources = patterns.map((pattern) =>
    pattern
      .split("*")
      .map((part) => RegExp.escape(part))
      .join(".*"),
  );
  const expression = new RegExp(`^(?:${sources.join("|")})$`);
  return (value) => expression.test(value);
}

/** Names are globs, in any case, and one that starts with `!` excludes. With none, all may be claimed. */
export function enrolmentFrom({
  name,
  zone,
  names = [],
}: {
  name: string;
  zone: Zone;
  names?: string[];
}): Enrolment {
  const { allowed, excluded = [] } = Object.groupBy(names, (glob) =>
    glob.startsWith("!") ? "excluded" : "allowed",
  );
  const isAllowed = allowed ? picomatch(allowed, GLOBS) : () => true;
  const isExcluded = picomatch(excluded.map((glob) => glob.slice(1)).filter(Boolean), GLOBS);
  return { name, zone, mayClaim: (agentName) => isAllowed(agentName) && !isExcluded(agentName) };
}
