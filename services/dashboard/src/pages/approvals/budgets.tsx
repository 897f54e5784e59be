import type { BudgetLine, ListedBudget } from "@unitares/contracts";
import { Gauge } from "lucide-react";
import { useLiveTool } from "../../api/queries.ts";
import { AgentLink } from "../../ui/agents.tsx";
import { count } from "../../ui/format.ts";
import { Badge, Bar, Card, Table } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";

export function Budgets() {
  const query = useLiveTool<{ runs: ListedBudget[] }>("action_gate", { action: "budget_report" });
  return (
    <Card title="Budgets" aside="The latest runs. A lineage shares its budgets." flush>
      <Loaded query={query}>
        {({ runs }) =>
          runs.length === 0 ? (
            <Empty icon={Gauge} title="No run has drawn on a budget">
              <p>
                Set limits under <code>budgets</code> in the policy file.
              </p>
            </Empty>
          ) : (
            <Table
              label="Budgets"
              head={[
                "Lineage",
                "Operation",
                "Left",
                "Run",
                "Used in this run",
                "Across runs",
                "Last used",
              ]}
            >
              {runs.flatMap((run) =>
                run.operations
                  .filter(({ used }) => used > 0)
                  .map((line) => (
                    <Line
                      key={`${run.lineage_root} ${run.run_id} ${line.operation}`}
                      run={run}
                      line={line}
                    />
                  )),
              )}
            </Table>
          )
        }
      </Loaded>
    </Card>
  );
}

function Line({
  run,
  line: { operation, used, limit, cap, remaining },
}: {
  run: ListedBudget;
  line: BudgetLine;
}) {
  return (
    <tr>
      <td className="clip bounded">
        <AgentLink id={run.lineage_root} name={run.label} />
      </td>
      <td>
        <code>{operation}</code>
      </td>
      <td className="figure">
        {remaining === 0 ? (
          <Badge tone="bad">Spent</Badge>
        ) : remaining === null ? (
          "No limit"
        ) : (
          count(remaining)
        )}
      </td>
      <td className="clip bounded">{run.run_id}</td>
      <td>{limit === null ? count(used) : <Usage used={used} limit={limit} />}</td>
      <td className="figure">{cap ? <Usage {...cap} /> : <span className="muted">No cap</span>}</td>
      <td className="muted">
        <Time at={run.last_used_at} />
      </td>
    </tr>
  );
}

function Usage({ used, limit, period }: { used: number; limit: number; period?: string }) {
  const share = used >= limit ? 1 : used / limit;
  return (
    <span className="usage figure">
      <Bar share={share} tone={share >= 1 ? "bad" : share >= 0.8 ? "warn" : "accent"} />
      {count(used)} of {count(limit)}
      {period && period !== "lifetime" && ` this ${period}`}
    </span>
  );
}
