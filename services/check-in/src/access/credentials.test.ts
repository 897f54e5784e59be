import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SettingsError } from "@unitares/config";
import { loopbackServer, temporaryDirectory } from "@unitares/testing";
import * as fc from "fast-check";
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { Credentials } from "./credentials.ts";
import { readCredentialsFile } from "./credentials-file.ts";
import { enrolmentFrom, matcher } from "./patterns.ts";

const seeded = { seed: 20_270_102, numRuns: 400 };
const TOKEN = "uop_7c1Qm3rXb0sVt9yLk2dWf8hNp4zGa6eJu5oRi1TqYxE";
const { publicKey, privateKey } = await generateKeyPair("ES256");
const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
const issuer = await loopbackServer(() => ({ status: 200, body: keys }));
afterAll(() => issuer.stop());

const FILE = `issuers:
  - { name: sso, url: "${issuer.url}", audience: unitares, jwks_url: "${issuer.url}/keys" }
enrolments:
  - { name: pods, issuer: sso, claims: { sub: "pods:*" }, zone: staging, names: [pay-*] }
operators:
  - { name: zoë, token_sha256: ${hash("sha256", TOKEN)}, roles: [auditor] }
  - { name: on-call, issuer: sso, claims: { groups: sre }, roles: approver }
`;

const path = join(temporaryDirectory(), "credentials.yaml");
function read(content: string | Uint8Array) {
  writeFileSync(path, content);
  return readCredentialsFile(path);
}

const clean = read(FILE);
const credentials = new Credentials({ UNITARES_CREDENTIALS_FILE: path }, false);
const sign = (claims: JWTPayload) =>
  new SignJWT({ ...claims, iss: issuer.url, aud: "unitares", exp: 2 ** 32 })
    .setProtectedHeader({ alg: "ES256" })
    .sign(privateKey);

/** `text` with a stretch of it replaced. */
const damaged = (text: string, insert: fc.Arbitrary<string>) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(12), insert)
    .map(([at, length, inserted]) => text.slice(0, at) + inserted + text.slice(at + length))
    .filter((result) => result !== text);

describe("the file", () => {
  test.each([
    ["a byte order mark and CRLF", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
    ["CR alone", FILE.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le").swap16()],
    ["JSON", JSON.stringify(clean, null, "\t")],
  ])("reads the same with %s", (_form, content) => expect(read(content)).toEqual(clean));

  test("is refused when empty", () => expect(() => read("\n")).toThrow("is empty"));

  test("however it is damaged, it is refused by name or every entry still needs a proof", async () => {
    const syntax = fc.constantFrom(
      ..."{}[]:,-*&!#|>\"'\t\n\0".split(""),
      "<<: ",
      "*a",
      "!!binary ",
      "__proto__",
      "---\n",
    );
    const texts = fc.oneof(
      damaged(FILE, fc.oneof(syntax, fc.string())),
      fc.json(),
      fc.uint8Array(),
    );
    const outcomes = new Set<string>();
    const property = fc.property(texts, (content) => {
      try {
        const { enrolments, operators } = read(content);
        outcomes.add("read");
        return [...enrolments, ...operators].every(
          ({ token_sha256, claims = {} }) => token_sha256 ?? Object.keys(claims).length > 0,
        );
      } catch (error) {
        outcomes.add("refused");
        return error instanceof SettingsError && error.message.includes(path);
      }
    });
    await fc.assert(property, seeded);
    expect(outcomes.size).toBe(2);
  });
});

describe("tokens", () => {
  test("no damaged token and no noise gives any right", async () => {
    const jwt = await sign({ sub: "pods:a", groups: ["sre"] });
    expect(await credentials.principalFor(TOKEN)).toEqual({
      operator: { name: "zoë", roles: ["auditor"] },
    });
    expect(await credentials.principalFor(jwt)).toMatchObject({
      enrolment: { zone: "staging" },
      operator: { name: "sso:pods:a" },
    });

    const part = fc.json().map((json) => Buffer.from(json).toString("base64url"));
    const [header, payload, signature] = jwt.split(".");
    const bearers = fc.oneof(
      damaged(TOKEN, fc.string()),
      // Base64 ignores the last character's low bits, so that one is left as it is.
      damaged(jwt.slice(0, -1), fc.string()).map((text) => text + jwt.slice(-1)),
      part.map((other) => `${header}.${other}.${signature}`),
      part.map((other) => `${other}.${payload}.${signature}`),
      fc.string({ unit: "binary" }),
    );
    const property = fc.asyncProperty(bearers, async (bearer) => {
      expect(await credentials.principalFor(bearer)).toEqual({});
    });
    await fc.assert(property, seeded);
  });

  test("whatever shape a signed claim has, only the right value gives the role", async () => {
    const nearly = fc.constantFrom("sre", "SRE", "sre ", "sre\n", "xsre", "*");
    const groups = fc.oneof(
      fc.jsonValue(),
      nearly,
      fc.array(fc.oneof(nearly, fc.jsonValue(), fc.constant(["sre"]))),
    );
    const property = fc.asyncProperty(groups, async (given) => {
      const { operator } = await credentials.principalFor(await sign({ sub: "u", groups: given }));
      const isMember = given === "sre" || (Array.isArray(given) && given.includes("sre"));
      expect(operator?.roles).toEqual(isMember ? ["approver"] : undefined);
    });
    await fc.assert(property, { ...seeded, numRuns: 150 });
  });
});

describe("patterns", () => {
  test("in a claim, nothing but * is special", async () => {
    const plain = fc.string({ minLength: 1 }).filter((text) => !text.includes("*"));
    const property = fc.property(plain, plain, (pattern, other) => {
      expect(matcher([pattern])(other)).toBe(pattern === other);
      expect(matcher([`${pattern}*`])(pattern + other)).toBe(true);
    });
    await fc.assert(property, seeded);
  });

  test.each([
    [[], ["CI-1", "ci-admin", "vigil"]],
    [["ci-*"], ["CI-1", "ci-admin"]],
    [["ci-*", "!ci-admin"], ["CI-1"]],
    [["!Vigil"], ["CI-1", "ci-admin"]],
  ])("the names %j allow %j", (names, allowed) => {
    const enrolment = enrolmentFrom({ name: "a", zone: "production", names });
    expect(["CI-1", "ci-admin", "vigil"].filter((name) => enrolment.mayClaim(name))).toEqual(
      allowed,
    );
  });
});
