import { isDeepStrictEqual } from "node:util";
import { type DataOf, FLEET, ReleaseRecorded } from "@unitares/contracts";
import { defineTable, evolve, type Owner, type Rule } from "@unitares/event-log";

export type Release = DataOf<typeof ReleaseRecorded>;

const releases = defineTable<Release>("release");

export const releaseRule: Rule = evolve(ReleaseRecorded, ({ data }, state) =>
  state.set(releases, "", data),
);

export async function recordRelease(owner: Owner, release: Release): Promise<void> {
  if (isDeepStrictEqual(await owner.read((state) => state.get(releases, "")), release)) return;
  await owner.record(ReleaseRecorded, FLEET, release);
}
