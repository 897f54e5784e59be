import { createPrivateKey, createPublicKey, hash, sign, verify } from "node:crypto";

// The format is https://c2sp.org/signed-note, with Ed25519 keys.
const ED25519 = 1;
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");
const SIGNATURE_LINE = /^— ([^\s+]+) ([A-Za-z0-9+/]+=*)$/;

export interface Signer {
  /** The verifier key, `name+id+key`. It is public. */
  readonly key: string;
  signatureLine(text: string): string;
}

export function signerFrom(name: string, seed: Uint8Array): Signer {
  const der = Buffer.concat([PKCS8_PREFIX, seed]);
  const secret = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  const { x = "" } = createPublicKey(secret).export({ format: "jwk" });
  const material = Buffer.concat([Buffer.of(ED25519), Buffer.from(x, "base64url")]);
  const id = keyId(name, material);
  return {
    key: `${name}+${id.toString("hex")}+${material.toString("base64")}`,
    signatureLine(text) {
      const signature = sign(null, Buffer.from(text), secret);
      return `— ${name} ${Buffer.concat([id, signature]).toString("base64")}\n`;
    },
  };
}

/** `text` ends with a newline. */
export function signNote(text: string, signers: readonly Signer[]): string {
  return `${text}\n${signers.map((signer) => signer.signatureLine(text)).join("")}`;
}

export function noteText(note: string): string {
  return note.slice(0, note.lastIndexOf("\n\n") + 1);
}

export function isVerifierKey(key: string): boolean {
  return parseKey(key) !== undefined;
}

/** Those of `keys` that have signed the note. Signatures by other keys are skipped. */
export function signersOf(note: string, keys: readonly string[]): string[] {
  const text = noteText(note);
  const lines = note.slice(text.length + 1).split("\n");
  return keys.filter((key) => {
    const verifier = parseKey(key);
    return lines.some((line) => {
      const [, name, encoded = ""] = SIGNATURE_LINE.exec(line) ?? [];
      const signature = Buffer.from(encoded, "base64");
      if (!verifier || name !== verifier.name) return false;
      if (!signature.subarray(0, 4).equals(verifier.id)) return false;
      return verify(null, Buffer.from(text), verifier.publicKey, signature.subarray(4));
    });
  });
}

function parseKey(key: string) {
  const [, name, hex, encoded = ""] = /^([^\s+]+)\+([0-9a-f]{8})\+(\S{44})$/.exec(key) ?? [];
  const material = Buffer.from(encoded, "base64");
  if (!name || material.length !== 33 || material[0] !== ED25519) return undefined;
  const id = keyId(name, material);
  if (id.toString("hex") !== hex) return undefined;
  const jwk = { kty: "OKP", crv: "Ed25519", x: material.subarray(1).toString("base64url") };
  return { name, id, publicKey: createPublicKey({ key: jwk, format: "jwk" }) };
}

function keyId(name: string, material: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(`${name}\n`), material]);
  return hash("sha256", named, "buffer").subarray(0, 4);
}
