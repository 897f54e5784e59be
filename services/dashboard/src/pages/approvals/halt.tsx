import type { Halt } from "@unitares/contracts";
import { OctagonX, Play } from "lucide-react";
import { useRead } from "../../api/queries.ts";
import { Action } from "../../ui/action.tsx";
import { words } from "../../ui/format.ts";
import { Badge, Card } from "../../ui/layout.tsx";
import { Time } from "../../ui/time.tsx";

function useHalts() {
  const halts = useRead("gateStatus", {}).data?.halts ?? [];
  return {
    fleet: halts.find(({ scope }) => scope === "fleet"),
    others: halts.filter(({ scope }) => scope !== "fleet"),
  };
}

export function HaltFleet() {
  if (useHalts().fleet) return null;
  return (
    <Action
      needs="approver"
      icon={OctagonX}
      kind="danger"
      label="Halt the fleet"
      title="Halt every agent?"
      effect="Every agent's check-ins and actions are refused, in every zone, until an operator lifts the halt."
      done="The fleet is halted"
      call={(reason) => ["gate_admin", { action: "halt", scope: "fleet", reason }]}
    />
  );
}

function LiftHalt({ halt: { scope, target } }: { halt: Halt }) {
  return (
    <Action
      needs="approver"
      icon={Play}
      label="Lift the halt"
      title={`Lift the halt of the ${scope}?`}
      effect="Agents that are paused or suspended stay so."
      done="The halt is lifted"
      call={(reason) => ["gate_admin", { action: "reinstate", scope, target, reason }]}
    />
  );
}

export function HaltBanner() {
  const { fleet } = useHalts();
  if (!fleet) return null;
  return (
    <div className="banner bad" role="alert">
      <OctagonX />
      <p className="grow">
        <strong>The fleet is halted.</strong> <bdi>{fleet.reason}</bdi>{" "}
        <small>
          (<bdi>{fleet.operator}</bdi>, <Time at={fleet.at} />)
        </small>
      </p>
      <LiftHalt halt={fleet} />
    </div>
  );
}

export function OtherHalts() {
  const { others } = useHalts();
  if (others.length === 0) return null;
  return (
    <Card title="Halts" flush>
      <ul className="list entries">
        {others.map((halt) => (
          <li key={halt.id}>
            <span>
              <Badge tone="bad">{words(halt.scope)}</Badge>
            </span>
            <div className="grow">
              <code>{halt.target}</code>
              <p className="muted">{halt.reason}</p>
            </div>
            <LiftHalt halt={halt} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
