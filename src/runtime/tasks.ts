/** Work that goes on in the background, and can be waited for. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #failed: (error: unknown) => void;

  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  get busy(): boolean {
    return this.#running.size > 0;
  }

  /** Never rejects. */
  add(work: Promise<unknown>): Promise<void> {
    const task = work.then(
      () => void this.#running.delete(task),
      (error: unknown) => {
        this.#running.delete(task);
        this.#failed(error);
      },
    );
    this.#running.add(task);
    return task;
  }

  async idle(): Promise<void> {
    while (this.busy) await Promise.all(this.#running);
  }
}
