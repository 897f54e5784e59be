const WINDOW_MS = 60_000;

/** Counts each agent's calls in a minute that starts with its first. Each replica counts its own. */
export class RateLimit {
  readonly #limit: number;
  #windows = new Map<string, { endsAt: number; calls: number }>();
  #older = this.#windows;
  #rotateAt = 0;

  constructor(callsPerMinute: number) {
    this.#limit = callsPerMinute;
  }

  /** Counts a call. Over the limit, it returns the seconds until the agent may call again. */
  secondsToWait(agent: string, now = performance.now()): number | undefined {
    if (now >= this.#rotateAt) {
      // Agents that went quiet are forgotten a generation at a time.
      this.#older = this.#windows;
      this.#windows = new Map();
      this.#rotateAt = now + WINDOW_MS;
    }
    let window = this.#windows.get(agent) ?? this.#older.get(agent);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + WINDOW_MS, calls: 0 };
      this.#windows.set(agent, window);
    }
    return ++window.calls > this.#limit ? Math.ceil((window.endsAt - now) / 1000) : undefined;
  }
}
