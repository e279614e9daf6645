import type { Range } from "../store.ts";

interface Place {
  readonly member: string;
  /** Ties are broken by UTF-8 bytes, which JavaScript's `<` does not follow. */
  readonly bytes: Buffer;
  readonly score: number;
}

/** An index in memory, ordered by score and then by member. */
export class SortedIndex {
  readonly #order: Place[] = [];
  readonly #places = new Map<string, Place>();

  get size(): number {
    return this.#order.length;
  }

  add(member: string, score: number): void {
    this.remove(member);
    const place = { member, bytes: Buffer.from(member), score };
    this.#order.splice(this.#position(place), 0, place);
    this.#places.set(member, place);
  }

  remove(member: string): void {
    const place = this.#places.get(member);
    if (place === undefined) return;
    this.#order.splice(this.#position(place), 1);
    this.#places.delete(member);
  }

  range({ limit, offset = 0, max = Infinity, descending = false }: Range): readonly Place[] {
    const end = this.size - this.countAbove(max);
    if (!descending) return this.#order.slice(offset, Math.min(end, offset + limit));
    const top = Math.max(0, end - offset);
    return this.#order.slice(Math.max(0, top - limit), top).reverse();
  }

  countAbove(score: number): number {
    return this.size - this.#countWhile((place) => place.score <= score);
  }

  #position({ score, bytes }: Place): number {
    return this.#countWhile((place) => (place.score - score || place.bytes.compare(bytes)) < 0);
  }

  /** A binary search for the end of the leading run that passes. */
  #countWhile(passes: (place: Place) => boolean): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const place = this.#order[middle];
      if (place !== undefined && passes(place)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
