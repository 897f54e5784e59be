import { z } from "zod";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A setting is wrong. The message is all that the person starting the process needs. */
export class SettingsError extends Error {}

export const commaList = z
  .string()
  .transform((text) => text.split(",").flatMap((item) => item.trim() || []))
  .default([]);

/** `fetch` refuses a URL that holds a password, and quotes it in the error. */
export const httpUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL" })
  .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), "must not hold a user name or password");

export const flag = z.stringbool().default(false);

/** Reads the variables that `shape` names. A blank one counts as unset. Errors show no values. */
export function readSettings<Shape extends z.ZodRawShape>(
  shape: Shape,
  env: Environment,
): z.output<z.ZodObject<Shape>> {
  const given = Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined] as const);
  const parsed = z.object(shape).safeParse(Object.fromEntries(given), {
    error: ({ input }) => (input === undefined ? "must be set" : undefined),
  });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
  throw new SettingsError(problems.join("\n"));
}
