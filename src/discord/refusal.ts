import type { Catalogue } from "../i18n/languages.ts";

/** An expected "no", which is told in private. A handler that returns one writes nothing. */
export class Refusal {
  readonly explain: (t: Catalogue) => string;

  constructor(explain: (t: Catalogue) => string) {
    this.explain = explain;
  }
}

export const isRefusal = (value: unknown) => value instanceof Refusal;

type Reason = string | ((...facts: never[]) => string);
type Facts<R> = R extends (...facts: infer F) => string ? F : [];

/** Makes `refuse(reason, ...facts)`, typed by the `refusals` among a feature's texts. */
export function refusalsIn<R extends Record<string, Reason>>(
  texts: (t: Catalogue) => { refusals: R },
) {
  return <K extends keyof R>(reason: K, ...facts: Facts<R[K]>) =>
    new Refusal((t) => {
      const text = texts(t).refusals[reason] as Reason;
      return typeof text === "string" ? text : text(...(facts as never[]));
    });
}

export const refuseUnknown = refusalsIn((t) => t);
