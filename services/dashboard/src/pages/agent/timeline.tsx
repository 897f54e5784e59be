import { Link } from "react-router";
import { read } from "../../api/client.ts";
import { usePages } from "../../api/queries.ts";
import { Card } from "../../ui/layout.tsx";
import { Loaded, More } from "../../ui/states.tsx";
import { EventList } from "../audit/event-list.tsx";

export function Timeline({ agent }: { agent: string }) {
  const query = usePages(["timeline", agent], async (cursor) => {
    const { events, next } = await read("history", { agent, cursor, limit: cursor ? 50 : 12 });
    return { items: events, next };
  });
  return (
    <Card
      title="Timeline"
      flush
      aside={
        <>
          <Link to={`/audit?view=past&agent=${agent}`}>State at a past time</Link>·
          <Link to={`/audit?agent=${agent}`}>Filter in Audit</Link>
        </>
      }
    >
      <Loaded query={query}>{(events) => <EventList events={events} />}</Loaded>
      <More query={query} />
    </Card>
  );
}
