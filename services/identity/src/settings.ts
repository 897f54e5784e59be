import { isDeepStrictEqual } from "node:util";
import { commaList, readSettings } from "@unitares/config";
import { IdentityConfigured } from "@unitares/contracts";
import { evolve, type Owner, type Rule } from "@unitares/event-log";
import type { Attachments, Replica } from "@unitares/service";
import { z } from "zod";
import { SETTINGS_KEY, settings, settingsOf } from "./tables.ts";

const shape = {
  UNITARES_RESIDENTS: commaList,
  UNITARES_ARCHIVE_AFTER_HOURS: z.coerce.number().min(0).default(168),
};

export const settingsRules: readonly Rule[] = [
  evolve(IdentityConfigured, ({ data }, state) => state.set(settings, SETTINGS_KEY, data)),
];

/** Deciders never read the environment. An owner records it, whenever it differs from the log. */
export function recordSettings({ env }: Replica): Attachments {
  const given = readSettings(shape, env);
  const wanted = {
    residents: given.UNITARES_RESIDENTS,
    archiveAfterMs: given.UNITARES_ARCHIVE_AFTER_HOURS * 3_600_000,
  };
  const record = async (owner: Owner) => {
    if (isDeepStrictEqual(await owner.read(settingsOf), wanted)) return;
    await owner.record(IdentityConfigured, SETTINGS_KEY, wanted);
  };
  return { preparations: [record] };
}
