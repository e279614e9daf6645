import type { Feature } from "../../discord/feature.ts";
import { oweResult, RESULT, resultListeners } from "./report.ts";
import { type OnResult, resultSchema } from "./result.ts";
import { telling } from "./telling.ts";
import { type OnTitle, oweTitle, TITLE, titleListeners, titleSchema } from "./titles.ts";

export type { GameResult, OnResult } from "./result.ts";
export type { OnTitle, TitleResult } from "./titles.ts";

/** Tells a host of each result and each champion. With no host to tell, nothing is kept. */
export function results(onResult?: OnResult, onTitle?: OnTitle): Feature {
  return {
    jobs: [
      ...(onResult ? [telling(RESULT, resultSchema, "onResult", onResult)] : []),
      ...(onTitle ? [telling(TITLE, titleSchema, "onTitle", onTitle)] : []),
    ],
    adds: [
      ...(onResult ? [resultListeners.add(oweResult)] : []),
      ...(onTitle ? [titleListeners.add(oweTitle)] : []),
    ],
  };
}
