import type { ProjectionStore } from "./store.ts";

function subjectOf({ service, projection }: ProjectionStore): string {
  return `unitares.nudge.${service}.${projection.name}`;
}

/** Tells a projection's projectors that a reader is waiting, and how far it found the rows to reach. */
export function nudge(store: ProjectionStore, sequences: readonly number[]): void {
  store.log.nats.publish(subjectOf(store), JSON.stringify(sequences));
}

export function onNudge(store: ProjectionStore, react: (sequences: number[]) => void): Disposable {
  const subscription = store.log.nats.subscribe(subjectOf(store), {
    callback: (error, message) => {
      if (!error) react(message.json<number[]>());
    },
  });
  return { [Symbol.dispose]: () => subscription.unsubscribe() };
}
