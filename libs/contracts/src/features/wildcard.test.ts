import { expect, test } from "vitest";
import { wildcards } from "./wildcard.ts";

test.each([
  ["READ_*", "read_file", true],
  ["read", "read_file", false],
  ["*_file", "read_file_twice", false],
  ["/srv/*", "/srv/a/b", true],
  ["a*b*c", "abxbc", true],
  ["a?c", "ac", false],
  ["v[0-9]", "v7", true],
  ["v[!0-9]", "v7", false],
  ["a[*]", "ab", false],
  ["a[*]", "a*", true],
  ["a[", "a[", true],
  ["a.c", "abc", false],
  ["*", "", true],
  [`${"*a".repeat(90)}b`, "a".repeat(200), false],
])("%s on %s: %s", (pattern, text, fits) => {
  expect(wildcards([pattern])(text)).toBe(fits);
});
