import type { IncomingMessage } from "node:http";
import type { FrontDoorSettings } from "../settings.ts";

const LOOPBACK_NAMES = new Set(["localhost", "127.0.0.1", "[::1]"]);

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);
}

export interface Rejection {
  readonly status: 403 | 421;
  readonly error: string;
}

/** Keeps web pages from reaching the server through a browser, DNS rebinding included. */
export function hostGuard({
  allowedHosts,
  allowedOrigins,
}: Pick<FrontDoorSettings, "allowedHosts" | "allowedOrigins">) {
  const hosts = allowList(allowedHosts);
  const origins = allowList(allowedOrigins);

  return ({ headers, socket }: IncomingMessage): Rejection | undefined => {
    const host = headers.host?.toLowerCase() ?? "";
    const name = withoutPort(host);
    // The address that the connection came in on is not a name that anyone can rebind.
    const isKnown =
      LOOPBACK_NAMES.has(name) ||
      hosts(host) ||
      name.replace(/[[\]]/g, "") === socket.localAddress?.replace("::ffff:", "");
    if (!isKnown) {
      return {
        status: 421,
        error: "This Host is not allowed. Add it to UNITARES_MCP_ALLOWED_HOSTS.",
      };
    }

    const origin = headers.origin?.toLowerCase();
    if (origin === undefined || origins(origin)) return undefined;
    const from = /^https?:\/\/(.+)$/.exec(origin)?.[1] ?? "";
    if (from === host || LOOPBACK_NAMES.has(withoutPort(from))) return undefined;
    return {
      status: 403,
      error: "This Origin is not allowed. Add it to UNITARES_MCP_ALLOWED_ORIGINS.",
    };
  };
}

/** An entry with no port, or with `:*`, allows every port. */
function allowList(entries: readonly string[]): (value: string) => boolean {
  const allowed = new Set(entries.map((entry) => entry.toLowerCase().replace(/(?::\*)?\/?$/, "")));
  return (value) => allowed.has(value) || allowed.has(withoutPort(value));
}

function withoutPort(authority: string): string {
  return authority.replace(/:\d{1,5}$/, "");
}
