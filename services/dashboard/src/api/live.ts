import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState, useSyncExternalStore } from "react";
import { isSignedOut, send } from "./client.ts";
import { checkSession, LIVE, queryClient, refresh } from "./queries.ts";

export type Connection = "connecting" | "live" | "lost";

const RETRY_MS = 1000;
/** The server speaks every second, so a longer silence is a connection that died unannounced. */
const SILENCE_MS = 10_000;
/** After reading, a page rests this many times as long, so a busy server is asked less often. */
const REST = 3;
const LONGEST_REST_MS = 10_000;

/** Keeps every live query current while the tab can be seen. */
export function useLiveUpdates(): Connection {
  const [connection, setConnection] = useState<Connection>("connecting");
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  useEffect(() => {
    if (!isVisible) return undefined;
    const leaving = new AbortController();
    void follow(leaving.signal, setConnection);
    return () => leaving.abort();
  }, [isVisible]);
  return connection;
}

function onVisibilityChange(changed: () => void) {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

async function follow(leaving: AbortSignal, report: (connection: Connection) => void) {
  while (!leaving.aborted) {
    const onHeads = refresher();
    await listen(leaving, (heads) => {
      report("live");
      onHeads(heads);
    }).catch((error: unknown) => {
      if (isSignedOut(error)) void checkSession();
    });
    if (leaving.aborted) return;
    report("lost");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function listen(leaving: AbortSignal, onHeads: (heads: string) => void): Promise<void> {
  const silent = new AbortController();
  const watch = () => setTimeout(() => silent.abort(), SILENCE_MS);
  let watchdog = watch();
  const { body } = await send("/changes", { signal: AbortSignal.any([leaving, silent.signal]) });
  await body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeTo(
      new WritableStream({
        write({ data }) {
          clearTimeout(watchdog);
          watchdog = watch();
          onHeads(data);
        },
      }),
    );
}

function refresher(): (heads: string) => void {
  let shown: string | undefined;
  let restUntil = 0;
  const hasFailures = () =>
    queryClient
      .getQueryCache()
      .findAll({ queryKey: [LIVE], type: "active" })
      .some(({ state }) => state.status === "error");

  return (heads) => {
    const started = performance.now();
    if (started < restUntil || (heads === shown && !hasFailures())) return;
    // A read under way may have begun before these heads, so the next beat reads once more.
    shown = queryClient.isFetching({ queryKey: [LIVE] }) > 0 ? undefined : heads;
    restUntil = started + LONGEST_REST_MS;
    void refresh(false).then(() => {
      const ended = performance.now();
      restUntil = ended + Math.min(LONGEST_REST_MS, REST * (ended - started));
    });
  };
}
