import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@unitares/testing";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pickDebianMirror } from "./debian-package.ts";
import { CLUSTER_NATS_VERSION, obtainNatsServer } from "./obtain-nats-server.ts";

// Each test has a PATH of its own, holding only the stand-in programs that it writes.
let bin: string;
let cache: string;
beforeEach(() => {
  [bin, cache] = [temporaryDirectory(), temporaryDirectory()];
  vi.stubEnv("PATH", bin);
});
afterEach(() => vi.unstubAllEnvs());

function program(path: string, body: string): string {
  writeFileSync(path, `#!/bin/sh\nPATH=/usr/bin:/bin\n${body}\n`, { mode: 0o755 });
  return path;
}

const natsServer = (version: string, path = join(bin, "nats-server")) =>
  program(path, `echo "nats-server: v${version}"`);

function debianWith(version: string): void {
  const packaged = natsServer(version, join(bin, "packaged"));
  program(
    join(bin, "apt-get"),
    `case "$*" in
      indextargets*) echo "bookworm main file:/mirror/debian/" ;;
      *download*) touch nats-server.deb ;;
    esac`,
  );
  program(
    join(bin, "dpkg-deb"),
    `mkdir -p "$3/usr/sbin"; cp "${packaged}" "$3/usr/sbin/nats-server"`,
  );
}

test.for(["2.10.27", "2.10.100", "2.11.0", "3.0.0"])("prefers %s on PATH", async (version) => {
  natsServer("2.10.27", join(cache, "nats-server-trixie"));
  const onPath = natsServer(version);
  expect(await obtainNatsServer(undefined, cache)).toBe(onPath);
});

test.for(["2.9.30", "2.10.9"])("passes over %s for the cached copy", async (version) => {
  natsServer(version);
  const cached = natsServer("2.10.27", join(cache, "nats-server-trixie"));
  expect(await obtainNatsServer(undefined, cache)).toBe(cached);
});

test("replaces a damaged copy from Debian, for several callers at once", async () => {
  debianWith("2.10.27");
  const cached = join(cache, "nats-server-trixie");
  writeFileSync(cached, "");
  const paths = await Promise.all([1, 2, 3].map(() => obtainNatsServer(undefined, cache)));
  expect(paths).toEqual([cached, cached, cached]);
  expect(readdirSync(cache)).toEqual(["nats-server-trixie"]);
});

test("takes a cluster's server from Debian unstable", async () => {
  natsServer("2.10.27");
  debianWith("2.15.1");
  expect(await obtainNatsServer(CLUSTER_NATS_VERSION, cache)).toBe(join(cache, "nats-server-sid"));
});

test("falls back to Homebrew", async () => {
  const prefix = temporaryDirectory();
  mkdirSync(join(prefix, "bin"));
  const bottle = natsServer("2.12.0", join(bin, "bottle"));
  const installed = join(prefix, "bin/nats-server");
  program(
    join(bin, "brew"),
    `[ "$1" = install ] && cp "${bottle}" "${installed}"; echo "${prefix}"`,
  );
  expect(await obtainNatsServer(undefined, cache)).toBe(installed);
});

test("says what it tried and what to do when nothing works", async () => {
  const old = natsServer("2.9.10");
  await expect(obtainNatsServer(undefined, cache)).rejects.toThrow(
    [
      "nats-server 2.10.27 or later is needed, and none could be obtained.",
      `  ${old}: has version 2.9.10`,
      "  Debian trixie: apt-get is not installed",
      "  Homebrew: brew is not installed",
      "Install it on your PATH (https://docs.nats.io/",
    ].join("\n"),
  );
});

test("finds Debian's own mirror among other vendors' sources", () => {
  const vendor = "bookworm main http://vendor.test/debian/";
  const security = "bookworm-security main http://mirror.test/debian-security/";
  const updates = "bookworm-updates main http://mirror.test/debian/";
  expect(pickDebianMirror([vendor, security, updates].join("\n"))).toBe(
    "http://mirror.test/debian/",
  );
  expect(pickDebianMirror("noble main http://mirror.test/ubuntu/")).toBeUndefined();
});
