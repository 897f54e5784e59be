import { SIGN_IN_FRAGMENT } from "@unitares/contracts/dashboard-paths";
import { PAGE_KEY, post } from "./client.ts";

/** Where to go after signing in. A link opens in a new tab, so the address cannot carry it. */
const WANTED = "unitares.wanted";

const address = () => location.pathname + location.search;

/** Spends the link in the address, if there is one. Returns why that failed. */
export async function redeemLink(): Promise<string | undefined> {
  if (!location.hash.startsWith(SIGN_IN_FRAGMENT)) return undefined;
  const secret = location.hash.slice(SIGN_IN_FRAGMENT.length);
  history.replaceState(null, "", localStorage.getItem(WANTED) ?? address());
  localStorage.removeItem(WANTED);
  try {
    localStorage.setItem(PAGE_KEY, (await post<{ key: string }>("/sign-in", { secret })).key);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function rememberAddress(): void {
  localStorage.setItem(WANTED, address());
}

export async function signOut(): Promise<void> {
  await post("/sign-out", {});
  localStorage.removeItem(PAGE_KEY);
  location.reload();
}
