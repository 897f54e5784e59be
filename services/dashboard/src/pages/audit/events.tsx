import type { HistoryEntry } from "@unitares/contracts";
import { Pause, Play, SearchX } from "lucide-react";
import { useState } from "react";
import { callTool } from "../../api/client.ts";
import { usePages, useSession } from "../../api/queries.ts";
import { Select } from "../../ui/fields.tsx";
import { words } from "../../ui/format.ts";
import { Empty, Loaded, More } from "../../ui/states.tsx";
import { useParameters } from "../../ui/use-parameters.ts";
import { AgentPicker } from "./agent-picker.tsx";
import { EventList } from "./event-list.tsx";
import { TimeField } from "./time-field.tsx";

export function Events() {
  const parameters = useParameters();
  const [isFollowing, setFollowing] = useState(false);
  const types = useSession()?.eventTypes ?? [];
  const type = parameters.text("type");
  const filter = {
    agent_id: parameters.text("agent"),
    types: type ? [type] : undefined,
    since: parameters.text("since"),
    until: parameters.text("until"),
  };
  const query = usePages(
    ["events", filter],
    async (cursor) => {
      type Reply = { events: HistoryEntry[]; next_cursor: string | null };
      const { events, next_cursor } = await callTool<Reply>("audit", {
        action: "events",
        ...filter,
        cursor,
      });
      return { items: events, next: next_cursor };
    },
    isFollowing,
  );
  return (
    <section className="card opens" aria-label="Events">
      <header>
        <div className="row grow">
          <AgentPicker value={filter.agent_id} onChange={(agent) => parameters.set({ agent })} />
          <Select
            label="Event type"
            all="All types"
            choices={Object.fromEntries(types.map((name) => [name, words(name)]))}
            value={type}
            onChange={(chosen) => parameters.set({ type: chosen })}
          />
          <TimeField label="From" parameter="since" />
          <TimeField label="To" parameter="until" />
          <button type="button" className="last" onClick={() => setFollowing(!isFollowing)}>
            {isFollowing ? <Pause /> : <Play />}
            {isFollowing ? "Hold" : "Follow"}
          </button>
        </div>
      </header>
      <div className="flush">
        <Loaded query={query}>
          {(events) =>
            events.length > 0 ? (
              <EventList events={events} withAgents />
            ) : (
              <Empty
                icon={SearchX}
                title={
                  query.hasNextPage ? "No match in the latest part of the log" : "No event matches"
                }
              />
            )
          }
        </Loaded>
        <More query={query} />
      </div>
    </section>
  );
}
