/** "in 2 minutes", counted down and translated by the reader's Discord. */
export function fromNow(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}
