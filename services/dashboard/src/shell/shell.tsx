import { useMutation } from "@tanstack/react-query";
import { LogOut, Monitor, Moon, Sun, Unplug } from "lucide-react";
import { Suspense, useEffect, useRef, useState } from "react";
import { Link, Outlet, useLocation, useNavigationType } from "react-router";
import { type Connection, useLiveUpdates } from "../api/live.ts";
import { useSession } from "../api/queries.ts";
import { signOut } from "../api/sign-in.ts";
import { useWaiting } from "../api/waiting.ts";
import { HaltBanner } from "../pages/approvals/halt.tsx";
import { Questions } from "../ui/action.tsx";
import { Badge } from "../ui/layout.tsx";
import { Loading } from "../ui/states.tsx";
import { Toasts } from "../ui/toast.tsx";
import { Boundary } from "./boundary.tsx";
import mark from "./mark.svg";
import { sections } from "./sections.ts";
import { Shortcuts } from "./shortcuts.tsx";
import { applyTheme, keptTheme, themes } from "./theme.ts";

export function Shell() {
  const connection = useLiveUpdates();
  const { pathname } = useLocation();
  const isNewPage = useNavigationType() === "PUSH";
  const main = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it must run again for each new page
  useEffect(() => {
    if (!isNewPage) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname, isNewPage]);

  return (
    <Toasts>
      <Questions>
        <div className="shell">
          <header className="sidebar">
            <a className="skip" href="#main">
              Skip to the content
            </a>
            <div className="brand">
              <img src={mark} alt="" width={22} height={22} />
              unitares
              <ConnectionBadge connection={connection} />
            </div>
            <Navigation pathname={pathname} />
            <Account />
          </header>
          <main id="main" ref={main} tabIndex={-1}>
            {connection === "lost" && (
              <p className="banner warn" role="alert">
                <Unplug /> The connection is lost, so this page may be out of date. Trying again…
              </p>
            )}
            <HaltBanner />
            <Boundary key={pathname}>
              <Suspense fallback={<Loading />}>
                <Outlet />
              </Suspense>
            </Boundary>
          </main>
        </div>
      </Questions>
    </Toasts>
  );
}

function ConnectionBadge({ connection }: { connection: Connection }) {
  if (connection === "connecting") return null;
  return connection === "live" ? (
    <Badge tone="good">Live</Badge>
  ) : (
    <Badge tone="warn">Offline</Badge>
  );
}

function Navigation({ pathname }: { pathname: string }) {
  const { approvals, reviews } = useWaiting();
  const waiting: Partial<Record<string, string>> = {
    Approvals: approvals.label,
    Reviews: reviews.label,
  };
  return (
    <nav aria-label="Sections">
      {sections.map(({ name, to, owns, icon: Icon }) => (
        <Link
          key={name}
          to={to}
          aria-current={pathname === to || pathname.startsWith(owns) ? "page" : undefined}
        >
          <Icon />
          {name}
          {waiting[name] && <span className="count">{waiting[name]}</span>}
        </Link>
      ))}
    </nav>
  );
}

function Account() {
  const session = useSession();
  const [theme, setTheme] = useState(keptTheme);
  const next = themes[(themes.indexOf(theme) + 1) % themes.length] ?? "system";
  const ThemeIcon = { system: Monitor, light: Sun, dark: Moon }[theme];
  const leaving = useMutation({ mutationFn: signOut });
  return (
    <div className="account">
      <div className="wide-only">
        <bdi title={session?.operator}>{session?.operator}</bdi>
        <small>{session?.roles.includes("admin") ? "admin" : session?.roles.join(", ")}</small>
      </div>
      <Shortcuts />
      <button
        type="button"
        className="quiet icon"
        aria-label={`Switch to the ${next} theme`}
        title={`Switch to the ${next} theme`}
        onClick={() => {
          applyTheme(next);
          setTheme(next);
        }}
      >
        <ThemeIcon />
      </button>
      <button
        type="button"
        className="quiet icon"
        aria-label="Sign out"
        title="Sign out"
        onClick={() => leaving.mutate()}
      >
        <LogOut />
      </button>
      {leaving.error && (
        <p className="failure" role="alert">
          Still signed in. {leaving.error.message}
        </p>
      )}
    </div>
  );
}
