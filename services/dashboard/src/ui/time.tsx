import { useSyncExternalStore } from "react";
import { dateTime, relative } from "./format.ts";

const TICK_MS = 5000;

function onTick(ticked: () => void) {
  const timer = setInterval(ticked, TICK_MS);
  return () => clearInterval(timer);
}

/** The present, rounded down so that it changes once in each `stepMs`. */
export function useNow(stepMs = TICK_MS): number {
  return useSyncExternalStore(onTick, () => stepMs * Math.floor(Date.now() / stepMs));
}

export function Time({ at }: { at: number | string }) {
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={dateTime(at)}>
      {relative(date.getTime(), useNow())}
    </time>
  );
}
