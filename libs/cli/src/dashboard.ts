import type { Environment } from "@unitares/config";
import type { SignInLink } from "@unitares/contracts";
import { DASHBOARD_API } from "@unitares/contracts/dashboard-paths";
import { BUILT_DASHBOARD, buildDashboard } from "@unitares/dashboard";
import type { ServerClient } from "./server-client.ts";

/** Tells the front door where the dashboard's files are, unless the operator or a package has. */
export function withDashboard(env: Environment): Environment {
  return { ...env, UNITARES_DASHBOARD_DIR: env.UNITARES_DASHBOARD_DIR || BUILT_DASHBOARD };
}

/** Agents are governed with or without the dashboard, so a failed build stops nothing. */
export async function refreshDashboard(env: Environment, signal: AbortSignal): Promise<void> {
  if (env.UNITARES_DASHBOARD_DIR) return;
  await buildDashboard(signal).catch((error: unknown) => {
    if (!signal.aborted) console.error(`The dashboard could not be built. ${String(error)}`);
  });
}

export async function signInLink(server: ServerClient) {
  const { path, expires_at } = await server.post<SignInLink>(`${DASHBOARD_API}/links`, {});
  return { url: server.url + path, expires_at };
}
