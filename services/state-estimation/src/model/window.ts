/** The newest `size` entries. Every window in the model is ordered oldest first. */
export function newest<T>(window: readonly T[], size: number): readonly T[] {
  return window.length > size ? window.slice(window.length - size) : window;
}

/** A new window that ends with `entry` and holds at most `size` entries. */
export function pushWindow<T>(window: readonly T[], entry: T, size: number): readonly T[] {
  const next = window.slice(Math.max(0, window.length + 1 - size));
  next.push(entry);
  return next;
}
