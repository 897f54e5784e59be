import { useEffect } from "react";
import { PAGE_KEY } from "../api/client.ts";
import { rememberAddress } from "../api/sign-in.ts";
import { Command } from "../ui/code.tsx";
import mark from "./mark.svg";

export function SignedOut({ failure }: { failure: string | undefined }) {
  useEffect(() => {
    document.title = "Sign in · unitares";
    rememberAddress();
    const follow = ({ key }: StorageEvent) => key === PAGE_KEY && location.reload();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return (
    <main className="signed-out stack">
      <img src={mark} alt="" width={40} height={40} />
      <h1>Sign in to unitares</h1>
      {failure && (
        <p className="failure" role="alert">
          {failure}
        </p>
      )}
      <p className="muted">
        Run this and open the link that it prints. A link works once, for ten minutes.
      </p>
      <Command>unitares dashboard</Command>
      <small>
        In a checkout it is <code>pnpm unitares dashboard</code>. For another machine's server, set{" "}
        <code>UNITARES_URL</code> and <code>UNITARES_OPERATOR_TOKEN</code> first.
      </small>
    </main>
  );
}
