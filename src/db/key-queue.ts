/**
 * Lets decisions that have collided retry one at a time. Left to race, 64 people pressing Join at
 * once take 2,080 attempts on SQLite; in turn, they take 127.
 */
export class KeyQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  /** Runs `retry` after every earlier one that wants any of the same records. */
  take<T>(keys: readonly string[], retry: () => Promise<T>): Promise<T> {
    const result = Promise.all(keys.map((key) => this.#last.get(key))).then(retry);
    const release = (): void => {
      for (const key of keys) if (this.#last.get(key) === over) this.#last.delete(key);
    };
    const over = result.then(release, release);
    for (const key of keys) this.#last.set(key, over);
    return result;
  }
}
