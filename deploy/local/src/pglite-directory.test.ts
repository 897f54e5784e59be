import { uptime } from "node:os";
import { temporaryDirectory } from "@unitares/testing";
import { afterEach, expect, test, vi } from "vitest";
import { PgliteDirectory } from "./pglite-directory.ts";

afterEach(() => vi.useRealTimers());

/** The same uptime at a later date is a later boot. */
const reboot = () => vi.setSystemTime(Date.now() + uptime() * 1000 + 60_000);

async function inUse(): Promise<PgliteDirectory> {
  const directory = new PgliteDirectory(temporaryDirectory());
  await directory.wipe();
  await directory.markInUse();
  return directory;
}

test("trusts files that a killed process left during this boot", async () => {
  expect(await (await inUse()).isTrustworthy()).toBe(true);
});

test("distrusts files that were in use when the machine went down", async () => {
  const directory = await inUse();
  reboot();
  expect(await directory.isTrustworthy()).toBe(false);
});

test("trusts flushed files after a reboot", async () => {
  const directory = await inUse();
  await directory.flush();
  reboot();
  expect(await directory.isTrustworthy()).toBe(true);
});

test("distrusts files whose initialisation never finished", async () => {
  const directory = await inUse();
  await directory.wipe();
  expect(await directory.isTrustworthy()).toBe(false);
});
