import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that any of these files comes from. */
export function licenceNotices(files: readonly string[]): string {
  const packages = files.flatMap(
    (file) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const notices = [...new Set(packages)].map((directory) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(directory, "package.json"), "utf8"),
    );
    const texts = readdirSync(directory, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(?:licen[cs]e|notice|copying)/i.test(entry.name))
      .map((entry) => readFileSync(join(directory, entry.name), "utf8").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
