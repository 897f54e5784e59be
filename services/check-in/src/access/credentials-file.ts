import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { SettingsError } from "@unitares/config";
import { operatorRoles, zoneSchema } from "@unitares/contracts";
import { parseDocument } from "yaml";
import { z } from "zod";

const text = z.string().trim().min(1).max(200);
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given) => (given === undefined ? given : [given].flat()), z.array(item).min(1));
const entries = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((given) => given || [], z.array(item));
const anyCase = <Item extends z.ZodType<unknown, string>>(item: Item) =>
  text.toLowerCase().pipe(item);

/** Whoever could answer for a plain address could sign in as anyone. */
export const keyAddress = z.url({ protocol: /^https?$/ }).refine((address) => {
  const url = URL.parse(address);
  return (
    !url || url.protocol === "https:" || ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname)
  );
}, "must be https, unless it is on loopback");

const issuerSchema = z
  .strictObject({
    name: text,
    url: text,
    audience: text,
    jwks_url: keyAddress.optional(),
    jwks_token_file: text.optional(),
  })
  .refine(({ url, jwks_url }) => jwks_url ?? keyAddress.safeParse(url).success, {
    error: "needs an https url, or a jwks_url",
  });

const proof = {
  name: text,
  token_sha256: oneOrMore(
    anyCase(z.hash("sha256", { error: 'must be the hash that "unitares token" prints' })),
  ).optional(),
  issuer: text.optional(),
  claims: z.record(text, oneOrMore(text)).optional(),
};

type Proof = z.output<z.ZodObject<typeof proof>>;

/** An issuer alone is no proof: it may sign for anyone in the world. */
const hasOneProof = ({ token_sha256, issuer, claims = {} }: Proof) =>
  token_sha256
    ? !issuer && Object.keys(claims).length === 0
    : issuer && Object.keys(claims).length > 0;
const ONE_PROOF = "needs either token_sha256, or an issuer and at least one of claims";

const enrolmentSchema = z
  .strictObject({
    ...proof,
    zone: anyCase(zoneSchema).default("production"),
    names: oneOrMore(text).optional(),
  })
  .refine(hasOneProof, ONE_PROOF);

const operatorSchema = z
  .strictObject({
    ...proof,
    roles: oneOrMore(anyCase(z.enum(operatorRoles))),
    name_claim: text.default("sub"),
  })
  .refine(hasOneProof, ONE_PROOF);

const fileSchema = z
  .strictObject({
    issuers: entries(issuerSchema),
    enrolments: entries(enrolmentSchema),
    operators: entries(operatorSchema),
  })
  .superRefine((file, context) => {
    const complain = (message: string) => context.addIssue({ code: "custom", message });
    const holders = [...file.enrolments, ...file.operators];
    const unique = {
      issuer: file.issuers.map(({ name }) => name),
      // These two belong to the tokens in the environment.
      enrolment: ["default", ...file.enrolments.map(({ name }) => name)],
      operator: ["operator", ...file.operators.map(({ name }) => name)],
      token_sha256: holders.flatMap(({ token_sha256 = [] }) => token_sha256),
    };
    for (const [kind, values] of Object.entries(unique)) {
      for (const [value, uses] of Map.groupBy(values, String)) {
        if (uses.length > 1) complain(`The ${kind} ${value} is already taken`);
      }
    }
    for (const { name, issuer } of holders) {
      if (issuer && !unique.issuer.includes(issuer))
        complain(`${name} names an unknown issuer, ${issuer}`);
    }
  });

export type CredentialsFile = z.output<typeof fileSchema>;
export type IssuerEntry = CredentialsFile["issuers"][number];

/** The file holds hashes and no token, so it can live in version control. JSON is YAML too. */
export function readCredentialsFile(path: string | undefined): CredentialsFile {
  if (!path) return { issuers: [], enrolments: [], operators: [] };
  const fail = (problem: string) =>
    new SettingsError(`UNITARES_CREDENTIALS_FILE (${path}): ${problem}`);
  let content: unknown;
  try {
    const source = legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
    // Taken as no entries, a file lost in a failed copy would open onboarding on loopback.
    if (!source.trim()) throw new Error("The file is empty.");
    // Every value is text, or a hash or a subject made of digits would be read as a number.
    const document = parseDocument(source, { schema: "failsafe", merge: true });
    const [error] = document.errors;
    // The rest of the message quotes the line, where someone may have pasted a token.
    if (error) throw new Error(error.message.replace(/:?\n.*/s, ""));
    content = document.toJS();
  } catch (error) {
    throw fail((error as Error).message);
  }
  const parsed = fileSchema.safeParse(content || {});
  if (!parsed.success) throw fail(`\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
