/** First in, first out. An array's own `shift` copies the rest once the array is large. */
export class Queue<Item> {
  #incoming: Item[] = [];
  /** In reverse, so that the first is popped. */
  #outgoing: Item[] = [];

  get first(): Item | undefined {
    if (this.#outgoing.length === 0 && this.#incoming.length > 0) {
      [this.#outgoing, this.#incoming] = [this.#incoming.reverse(), this.#outgoing];
    }
    return this.#outgoing[this.#outgoing.length - 1];
  }

  push(item: Item): void {
    this.#incoming.push(item);
  }

  shift(): void {
    if (this.first !== undefined) this.#outgoing.pop();
  }

  /** Empties the queue. */
  drain(): Item[] {
    return [...this.#outgoing.splice(0).reverse(), ...this.#incoming.splice(0)];
  }
}
