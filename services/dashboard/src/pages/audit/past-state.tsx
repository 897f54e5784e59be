import type { PastState as Past } from "@unitares/contracts";
import { History } from "lucide-react";
import { useTool } from "../../api/queries.ts";
import { AgentLink, zoneNames } from "../../ui/agents.tsx";
import { Json } from "../../ui/code.tsx";
import { count, dateTime, fixed, isoTime, words } from "../../ui/format.ts";
import { Card, Facts, Stat } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { AgentPicker } from "./agent-picker.tsx";
import { TimeField } from "./time-field.tsx";

export function PastState() {
  const parameters = useParameters();
  const agent = parameters.text("agent");
  const at = isoTime(parameters.text("at") ?? "");
  return (
    <>
      <div className="row">
        <AgentPicker value={agent} onChange={(chosen) => parameters.set({ agent: chosen })} />
        <TimeField label="At" parameter="at" />
      </div>
      {agent && at ? (
        <State agent={agent} at={at} />
      ) : (
        <div className="card">
          <Empty icon={History} title="Choose an agent and a time">
            The server folds the log up to that moment, and shows what it knew then.
          </Empty>
        </div>
      )}
    </>
  );
}

function State({ agent, at }: { agent: string; at: string }) {
  return (
    <Loaded query={useTool<Past>("audit", { action: "state", agent_id: agent, at })}>
      {({ profile, standing, estimate }) => {
        const verdict = standing?.lastVerdict;
        const figures = {
          Risk: verdict?.risk,
          Energy: verdict?.E,
          Integrity: verdict?.I,
          Entropy: verdict?.S,
          Valence: verdict?.V,
        };
        return (
          <>
            <div className="stats">
              <Stat
                label="Standing"
                tone={standing?.paused ? "bad" : "good"}
                value={standing?.paused ? "Stopped" : "Active"}
              />
              {Object.entries(figures).map(([label, value]) => (
                <Stat key={label} label={label} value={fixed(value)} />
              ))}
            </div>
            <Card title={`As of ${dateTime(at)}`}>
              <Facts
                of={{
                  Agent: <AgentLink {...profile} />,
                  Zone: zoneNames[standing?.zone ?? profile.zone],
                  "Check-ins": count(profile.checkIns),
                  "Last verdict": verdict && words(verdict.subAction),
                  Why: standing?.reason ?? verdict?.reason,
                  Strikes: standing?.strikes || undefined,
                }}
              />
              <details>
                <summary>Everything that the services knew</summary>
                <Json value={{ profile, standing, estimate }} />
              </details>
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
