import { Segments } from "../../ui/fields.tsx";
import { Page } from "../../ui/layout.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { Anchor } from "./anchor.tsx";
import { Events } from "./events.tsx";
import { PastState } from "./past-state.tsx";
import { PolicyTrial } from "./policy-trial.tsx";

const views = {
  events: "Events",
  past: "Past state",
  anchor: "Anchor",
  policy: "Try a policy",
} as const;
const parts = { events: Events, past: PastState, anchor: Anchor, policy: PolicyTrial };

export function AuditPage() {
  const parameters = useParameters();
  const view = parameters.oneOf("view", views) ?? "events";
  const Part = parts[view];
  return (
    <Page title="Audit">
      <Segments
        label="View"
        choices={views}
        value={view}
        onChange={(chosen) => parameters.set({ view: chosen })}
      />
      <Part />
    </Page>
  );
}
