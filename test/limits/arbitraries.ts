import * as fc from "fast-check";
import type { z } from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

/** Stand for numbers that JSON can spell and `JSON.stringify` cannot write. */
const BARE = ["1e999", "-1e999", "NaN", "-Infinity", "-0"].map((text) => `<bare ${text}>`);

export const jsonOf = (value: unknown) => JSON.stringify(value).replace(/"<bare ([\w-]+)>"/g, "$1");

const ODD_TEXTS = [
  ["", " ", "\0", "a\0b", "\ud800", "x\udc00", "😀".repeat(90), `a${"😀".repeat(110)}`, "\r\n"],
  ["__proto__", "constructor", "toString", "toJSON", "$typeName", "null", "NaN", "{}", "[[]]"],
  ["'; --", "%_\\", "a & !(b", "*", "[", "../..", "-1", "0", "1e400", "99999999999999999999"],
  ["0000-00-00", "2030-02-31", "9999-12-31T23:59:59Z", "+275760-09-13", "1h", "99999999999d"],
  ["e-0-1-0", "e-99-1-0", "ap-0-99999999999999999999-0", '{"a":"\\u0000","b":1e999}'],
].flat();
const oddText = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: "binary" }));
const oddNumber = fc.constantFrom(0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308, 5e-324, ...BARE);

const { anything } = fc.letrec<{ anything: unknown }>((tie) => ({
  anything: fc.oneof(
    { maxDepth: 2 },
    oddText,
    oddNumber,
    fc.constantFrom(null, true, false),
    fc.array(tie("anything"), { maxLength: 3 }),
    fc.dictionary(oddText, tie("anything"), { maxKeys: 3 }),
  ),
}));

/** Values that a field really takes, by its name. A field that is named here is usually sent. */
export type Plausible = Readonly<Record<string, readonly unknown[]>>;

/** Mostly values that fit a JSON Schema, at its edges and with odd text, and now and then any. */
export function near(schema: Schema, plausible: Plausible, name = ""): fc.Arbitrary<unknown> {
  const known = plausible[name];
  return fc.oneof(
    { weight: 30, arbitrary: fitting(schema, plausible, name) },
    ...(known?.length ? [{ weight: 90, arbitrary: fc.constantFrom(...known) }] : []),
    { weight: 1, arbitrary: anything },
  );
}

function fitting(schema: Schema, plausible: Plausible, name: string): fc.Arbitrary<unknown> {
  const inner = (part: unknown, key = "") => near(part as Schema, plausible, key);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((branch) => inner(branch, name)));
  const { minimum: least = 0, maximum: most = 2 ** 53 - 1, maxLength = 300 } = schema;
  switch (schema.type) {
    case "string":
      return fc.oneof(
        fc.lorem({ maxCount: 8 }),
        oddText,
        fc.constant("a😀".repeat(Math.min(maxLength, 5000) / 3)),
      );
    case "integer":
      return fc.constantFrom(least, least + 1, most);
    case "number":
      return fc.constantFrom(least, (least + most) / 2, schema.maximum ?? 1e308);
    case "boolean":
      return fc.boolean();
    case "array":
      return schema.prefixItems
        ? fc.tuple(...schema.prefixItems.map((item) => inner(item)))
        : fc.array(inner(schema.items ?? {}), { maxLength: 3 });
    case "object": {
      const { properties, additionalProperties: values, propertyNames, required = [] } = schema;
      if (!properties) {
        const names = propertyNames ? inner(propertyNames, `${name} key`).map(String) : oddText;
        return fc.dictionary(names, inner(values ?? {}), { maxKeys: 3 });
      }
      const isNeeded = (key: string) => required.includes(key) || key in plausible;
      const fields = Object.entries(properties).map(([key, part]) => {
        const [given, omitted] = isNeeded(key) ? [9, 1] : [1, 4];
        const value = fc.oneof(
          { weight: omitted, arbitrary: fc.constant(undefined) },
          { weight: given, arbitrary: inner(part, key) },
        );
        return [key, value] as const;
      });
      return fc.record(Object.fromEntries(fields));
    }
    default:
      return anything;
  }
}
