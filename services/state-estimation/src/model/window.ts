/** The newest `size` entries. Every window in the model is ordered oldest first. */
export function newest<T>(window: readonly T[], size: number): readonly T[] {
  return window.length > size ? window.slice(window.length - size) : window;
}

/** A new window that ends with `entry` and holds at most `size` entries. */
export function pushWindow<T>(window: readonly T[], entry: T, size: number): readonly T[] {
  // An array that has been pushed to keeps spare capacity, and these are held for every agent.
  if (window.length < size) return window.concat([entry]);
  const next = window.slice(window.length - size);
  for (let at = 1; at < size; at++) next[at - 1] = next[at] as T;
  next[size - 1] = entry;
  return next;
}
