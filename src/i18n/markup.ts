/** "Friday, 1 January 2027 20:00", in the reader's own zone and language. */
export function dateAndTime(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:F>`;
}

/** "20:00", likewise. */
export function timeOfDay(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:t>`;
}

/** "in 2 minutes", counted down and translated by the reader's Discord. */
export function fromNow(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}
