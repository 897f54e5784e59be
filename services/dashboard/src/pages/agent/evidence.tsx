import type { Lane, Signal } from "@unitares/contracts";
import { Link } from "react-router";
import { useRead } from "../../api/queries.ts";
import { percent } from "../../ui/format.ts";
import { Badge, Bar, Card } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { type PastVerdict, useVerdicts } from "./verdicts.ts";

const signalNames: Readonly<Record<Signal, string>> = {
  overconfidence: "Claims more than it delivers",
  decline: "Does worse than it used to",
  failures: "Keeps failing",
  loop: "Repeats a failing step",
};

const laneNames: Readonly<Record<Lane, string>> = {
  outside: "CI runs",
  tests: "tests",
  all: "outcomes",
  observed: "observed outcomes",
  predicted: "predictions",
  first: "steps",
};

const GUIDE_LEVEL = 0.37;

export function Evidence({ agent }: { agent: string }) {
  return (
    <Card title="Evidence" aside="Pauses at 100%">
      <Loaded query={useRead("estimate", { agent })}>
        {(estimate) =>
          Object.entries(signalNames).map(([signal, name]) => {
            // The strongest comes first.
            const found = estimate?.evidence.find((each) => each.signal === signal);
            const level = Math.min(1, found?.level ?? 0);
            return (
              <div key={signal} className="tight">
                <div className="spread">
                  <span>{name}</span>
                  <span className="figure muted">{percent(level)}</span>
                </div>
                <Bar
                  share={level}
                  tone={level >= 1 ? "bad" : level >= GUIDE_LEVEL ? "warn" : "plain"}
                />
                {found && (
                  <small>
                    {found.passed} of the last {found.trials} {laneNames[found.lane]} succeeded
                  </small>
                )}
              </div>
            );
          })
        }
      </Loaded>
    </Card>
  );
}

type Episode = { first: number; last: PastVerdict };

/** Guidance for one cause at check-ins in a row is told once, in its latest words. */
function episodesOf(verdicts: readonly PastVerdict[]): Episode[] {
  const episodes: Episode[] = [];
  for (const verdict of verdicts.filter(({ subAction }) => subAction !== "approve")) {
    const open = episodes.at(-1);
    const continues =
      open?.last.checkIn === verdict.checkIn - 1 &&
      open.last.subAction === verdict.subAction &&
      open.last.evidence?.signal === verdict.evidence?.signal;
    if (continues) open.last = verdict;
    else episodes.push({ first: verdict.checkIn, last: verdict });
  }
  return episodes.reverse();
}

export function Interventions({ agent }: { agent: string }) {
  const episodes = episodesOf(useVerdicts(agent).data ?? []);
  if (episodes.length === 0) return null;
  return (
    <Card title="Guides and pauses" flush>
      <ul className="list entries">
        {episodes.map(({ first, last }) => (
          <li key={first}>
            <span>
              {last.subAction === "guide" ? (
                <Badge tone="warn">Guided</Badge>
              ) : (
                <Badge tone="bad">Paused</Badge>
              )}
            </span>
            <div className="grow">
              <Link to={`/audit/${last.id}`}>{last.reason}</Link>
              <p className="muted">{last.guidance}</p>
            </div>
            <small className="unbroken">
              {first === last.checkIn ? `Check-in ${first}` : `Check-ins ${first}–${last.checkIn}`}{" "}
              · <Time at={last.at} />
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
