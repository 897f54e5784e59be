import { useQuery } from "@tanstack/react-query";
import { Compass } from "lucide-react";
import { lazy } from "react";
import { Link, Route, Routes } from "react-router";
import { isSignedOut } from "../api/client.ts";
import { sessionQuery } from "../api/queries.ts";
import { ApprovalsPage } from "../pages/approvals/index.tsx";
import { EventPage } from "../pages/audit/event.tsx";
import { AuditPage } from "../pages/audit/index.tsx";
import { FleetPage } from "../pages/fleet/index.tsx";
import { DiscoveryPage } from "../pages/knowledge/discovery.tsx";
import { KnowledgePage } from "../pages/knowledge/index.tsx";
import { ReviewsPage } from "../pages/reviews/index.tsx";
import { ReviewPage } from "../pages/reviews/review.tsx";
import { SystemPage } from "../pages/system/index.tsx";
import { Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Shell } from "./shell.tsx";
import { SignedOut } from "./signed-out.tsx";

// The chart library is half of the code, and only this page needs it.
const AgentPage = lazy(async () => ({
  default: (await import("../pages/agent/index.tsx")).AgentPage,
}));

export function App({ linkFailure }: { linkFailure: string | undefined }) {
  const session = useQuery(sessionQuery);
  if (isSignedOut(session.error)) return <SignedOut failure={linkFailure} />;
  if (!session.data) return <Loaded query={session}>{() => null}</Loaded>;
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<FleetPage />} />
        <Route path="agents/:id" element={<AgentPage />} />
        <Route path="approvals" element={<ApprovalsPage />} />
        <Route path="reviews" element={<ReviewsPage />} />
        <Route path="reviews/:id" element={<ReviewPage />} />
        <Route path="knowledge" element={<KnowledgePage />} />
        <Route path="knowledge/:id" element={<DiscoveryPage />} />
        <Route path="audit" element={<AuditPage />} />
        <Route path="audit/:id" element={<EventPage />} />
        <Route path="system" element={<SystemPage />} />
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}

function NotFound() {
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="No page has this address">
        <Link to="/">Go to the fleet</Link>
      </Empty>
    </Page>
  );
}
