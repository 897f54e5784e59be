import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "./run.ts";

const DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

/**
 * Unpacks a package of a Debian suite under `scratch` and returns the root of its files. apt
 * checks the signatures but works on private lists, so this needs no root and changes nothing.
 */
export async function unpackDebianPackage(
  name: string,
  suite: string,
  scratch: string,
): Promise<string> {
  const source = `deb [signed-by=${DEBIAN_KEYRING}] ${await debianMirror()} ${suite} main\n`;
  await writeFile(join(scratch, "sources.list"), source);
  await mkdir(join(scratch, "lists/partial"), { recursive: true });
  await mkdir(join(scratch, "cache"));
  const options = [
    `Dir::Etc::sourcelist=${join(scratch, "sources.list")}`,
    "Dir::Etc::sourceparts=-",
    `Dir::State::lists=${join(scratch, "lists")}`,
    "Dir::State::status=/dev/null",
    `Dir::Cache=${join(scratch, "cache")}`,
    "Acquire::Languages=none",
    "Acquire::Retries=2",
  ].flatMap((option) => ["-o", option]);

  await run("apt-get", [...options, "--error-on=any", "update"]);
  await run("apt-get", [...options, "download", name], scratch);
  const archive = (await readdir(scratch)).find((file) => file.endsWith(".deb"));
  if (!archive) throw new Error(`apt-get downloaded no ${name} package`);
  await run("dpkg-deb", ["-x", archive, "files"], scratch);
  return join(scratch, "files");
}

/** Reads the sources and not the lists, which a fresh container has yet to download. */
async function debianMirror(): Promise<string> {
  const format = "$(RELEASE) $(COMPONENT) $(REPO_URI)";
  const targets = await run("apt-get", ["indextargets", "--no-release-info", "--format", format]);
  const mirror = pickDebianMirror(targets);
  if (!mirror) throw new Error("apt's sources name no Debian mirror");
  return mirror;
}

/**
 * Chooses from lines of "suite component address". Other vendors name their suites after Debian's
 * too, so the one that also carries the suite's updates is preferred.
 */
export function pickDebianMirror(targets: string): string | undefined {
  const debianSuite =
    /^(bullseye|bookworm|trixie|forky|duke|sid|(old|un)?stable|testing)(-updates)?$/;
  const candidates = targets
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([suite = "", component]) => debianSuite.test(suite) && component === "main");
  const best =
    candidates.find(([suite]) => suite?.endsWith("-updates")) ??
    candidates.find(([, , address]) => address?.endsWith("/debian/")) ??
    candidates[0];
  return best?.[2];
}
