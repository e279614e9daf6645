import type { Catalogue } from "../i18n/languages.ts";

/** An expected "no", which is told in private. A handler that returns one writes nothing. */
export class Refusal {
  readonly explain: (t: Catalogue) => string;
  /** Its name, for a program. */
  readonly reason: string;

  constructor(explain: (t: Catalogue) => string, reason = "refused") {
    this.reason = reason;
    this.explain = explain;
  }
}

export const isRefusal = (value: unknown) => value instanceof Refusal;

/** The `refusals` of each feature that has some. */
type Reasons = {
  [F in keyof Catalogue as Catalogue[F] extends { refusals: object }
    ? F
    : never]: Catalogue[F] extends { refusals: infer R } ? R : never;
};
type Facts<Text> = Text extends (facts: infer F) => string ? [F] : [];

/** Refuses with the message `<feature>_refusals_<reason>`. */
export function refuse<F extends keyof Reasons, R extends keyof Reasons[F]>(
  feature: F,
  reason: R,
  ...[facts]: Facts<Reasons[F][R]>
): Refusal {
  return new Refusal((t) => {
    const text = (t[feature].refusals as Reasons[F])[reason];
    return typeof text === "function" ? text(facts) : text;
  }, String(reason));
}

export const refuseUnknown = (reason: keyof Catalogue["refusals"]) =>
  new Refusal((t) => t.refusals[reason], reason);
