/** A number that only rises, and that others can wait for. */
export class Watermark {
  #value: number;
  #failure: Error | undefined;
  #waiting: { target: number; reached: PromiseWithResolvers<void> }[] = [];

  constructor(value = 0) {
    this.#value = value;
  }

  get value(): number {
    return this.#value;
  }

  advance(value: number): void {
    this.#value = value;
    if (this.#waiting.length === 0) return;
    for (const { target, reached } of this.#waiting) if (target <= value) reached.resolve();
    this.#waiting = this.#waiting.filter(({ target }) => target > value);
  }

  async reach(target: number): Promise<void> {
    if (this.#failure) throw this.#failure;
    if (target <= this.#value) return;
    const last = this.#waiting.at(-1);
    if (last?.target === target) return last.reached.promise;
    const reached = Promise.withResolvers<void>();
    this.#waiting.push({ target, reached });
    return reached.promise;
  }

  /** It will rise no further: everyone who waits, now or later, gets this error. */
  fail(error: Error): void {
    this.#failure ??= error;
    for (const { reached } of this.#waiting.splice(0)) reached.reject(error);
  }
}
