import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { readFileSync } from "node:fs";
import type { OperatorRole } from "@unitares/contracts";
import { mac } from "../../access/sessions.ts";
import type { Door } from "../../calls/door.ts";

/** What a sign-in link or a session's cookie says. */
export interface Pass {
  readonly id: string;
  readonly name: string;
  readonly roles: readonly OperatorRole[];
  readonly expiresAt: number;
}

type Purpose = "link" | "cookie";
type Fields = [id: string, name: string, roles: OperatorRole[], expiresAt: number];

export const newPassId = () => randomBytes(12).toString("base64url");

/** Signs and checks passes. Whether one is spent or signed out is the identity service's to say. */
export class Passes {
  readonly #keys: Buffer[];

  constructor({ settings, log, env }: Pick<Door, "settings" | "log" | "env">) {
    // A pass must not outlive the credential that it came from, so any change to those ends all.
    const file = env.UNITARES_CREDENTIALS_FILE;
    const credentials = [env.UNITARES_OPERATOR_TOKEN, file && readFileSync(file, "utf8")];
    const context = `dashboard ${log.id} ${hash("sha256", JSON.stringify(credentials))}`;
    this.#keys = settings.signingKeys.map((key) => mac(key, context));
  }

  seal(purpose: Purpose, { id, name, roles, expiresAt }: Pass): string {
    const body = Buffer.from(JSON.stringify([id, name, roles, expiresAt])).toString("base64url");
    return `${body}.${this.#signatures(purpose, body)[0]}`;
  }

  open(purpose: Purpose, sealed: string | undefined): Pass | undefined {
    const [, body = "", signature] = /^([\w-]+)\.([\w-]+)$/.exec(sealed ?? "") ?? [];
    if (!this.#signs(purpose, body, signature)) return undefined;
    const [id, name, roles, expiresAt] = JSON.parse(
      Buffer.from(body, "base64url").toString(),
    ) as Fields;
    return { id, name, roles, expiresAt };
  }

  /** The half of a session that the page keeps. It cannot be worked out from the cookie. */
  pageKey({ id }: Pass): string {
    return this.#signatures("page", id)[0] ?? "";
  }

  isPageKey({ id }: Pass, given: string | undefined): boolean {
    return this.#signs("page", id, given);
  }

  #signatures(purpose: string, text: string): string[] {
    return this.#keys.map((key) => mac(key, `${purpose} ${text}`).toString("base64url"));
  }

  #signs(purpose: string, text: string, given = ""): boolean {
    const digest = (signature: string) => hash("sha256", signature, "buffer");
    return this.#signatures(purpose, text).some((own) =>
      timingSafeEqual(digest(own), digest(given)),
    );
  }
}
