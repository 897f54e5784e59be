import { useMutation } from "@tanstack/react-query";
import type { Flip, GateStatus, PolicyTrial as Trial } from "@unitares/contracts";
import { Check, FlaskConical } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { callTool } from "../../api/client.ts";
import { useHolds, useRead } from "../../api/queries.ts";
import { Action } from "../../ui/action.tsx";
import { count, plural, words } from "../../ui/format.ts";
import { Badge, Bullets, Card, Notice, Stat } from "../../ui/layout.tsx";
import { Empty, Failure, Loaded, Loading } from "../../ui/states.tsx";

const EXAMPLE = `# YAML or JSON. This one asks a person before a file is read.
actions:
  read_file:
    human_approval: true
`;

export function PolicyTrial() {
  return (
    <Loaded query={useRead("gateStatus", {})}>{(status) => <Editor status={status} />}</Loaded>
  );
}

function Editor({ status: { version, policy } }: { status: GateStatus }) {
  const [source, setSource] = useState(version === 0 ? EXAMPLE : JSON.stringify(policy, null, 2));
  const mayTry = useHolds("auditor");
  const trial = useMutation({
    mutationFn: (text: string) => callTool<Trial>("audit", { action: "try_policy", policy: text }),
  });
  // A result stands for the text that was tried, and for no other.
  const result = trial.variables === source ? trial.data : undefined;
  return (
    <div className="halves">
      <Card
        title="Policy"
        aside={version === 0 ? "The built-in policy is in force" : `Version ${version} is in force`}
      >
        <textarea
          className="editor"
          aria-label="Policy"
          rows={18}
          spellCheck={false}
          value={source}
          onChange={({ target }) => setSource(target.value)}
        />
        <Failure error={trial.error} />
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={!mayTry || trial.isPending}
            title={mayTry ? undefined : "This needs the auditor role"}
            onClick={() => trial.mutate(source)}
          >
            <FlaskConical /> Try it against history
          </button>
          {result && (
            <Action
              needs="admin"
              icon={Check}
              label="Apply"
              title="Apply this policy?"
              effect="It replaces the whole policy in force, for every agent, at once."
              withoutReason
              done="The policy is applied"
              call={() => ["gate_admin", { action: "policy_apply", source }]}
            />
          )}
        </div>
      </Card>
      {result ? (
        <Result trial={result} />
      ) : (
        <div className="card">
          {trial.isPending ? (
            <Loading />
          ) : (
            <Empty icon={FlaskConical} title="See what it would have changed">
              A trial decides recorded check-ins and actions again under this policy. It changes
              nothing.
            </Empty>
          )}
        </div>
      )}
    </div>
  );
}

const kinds: Readonly<Record<Flip["kind"], string>> = {
  gate: "Actions changed",
  verdict: "Verdicts changed",
  basin: "Basins changed",
};

function Result({ trial: { totals, flips, complete, limits } }: { trial: Trial }) {
  return (
    <div className="stack">
      {!complete && (
        <Notice
          tone="warn"
          title="The server ran out of time, so this covers only part of the log"
        />
      )}
      <div className="stats">
        {Object.entries(kinds).map(([kind, label]) => {
          const { tried, flipped } = totals[kind as Flip["kind"]];
          return (
            <Stat
              key={kind}
              label={label}
              tone={flipped > 0 ? "warn" : "plain"}
              value={`${count(flipped)} of ${count(tried)}`}
            />
          );
        })}
      </div>
      <Card title="What would change" flush>
        {flips.length === 0 && <Empty icon={Check} title="No recorded decision changes" />}
        <ul className="list">
          {flips.map(({ kind, zone, from, to, reason, count: times, examples }) => (
            <li key={[kind, zone, from, to, reason].join()}>
              <div className="grow tight">
                <div className="row">
                  <Badge>{words(from)}</Badge> to <Badge tone="warn">{words(to)}</Badge>
                  <span className="muted">
                    {plural(times, "time")} in {zone}
                  </span>
                </div>
                <p>{reason}</p>
                {examples.map(({ id, detail }) => (
                  <small key={id} className="clip">
                    <Link to={`/audit/${id}`} target="_blank">
                      {id}
                    </Link>{" "}
                    {detail}
                  </small>
                ))}
              </div>
            </li>
          ))}
        </ul>
      </Card>
      {limits.length > 0 && (
        <Card title="What a trial cannot know">
          <Bullets of={limits} />
        </Card>
      )}
    </div>
  );
}
