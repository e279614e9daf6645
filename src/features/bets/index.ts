import type { Feature } from "../../discord/feature.ts";
import { cameToNothing, objections } from "../challenges/hooks.ts";
import { followers } from "../results/report.ts";
import type { OnResult } from "../results/result.ts";
import { acceptances, type OnAccept } from "./acceptance.ts";
import { bets as table } from "./bet.ts";
import { hostHears } from "./play.ts";
import { challengeEnded, duelEnded } from "./settling.ts";

export type { Acceptance, OnAccept } from "./acceptance.ts";
export { playRoute } from "./play.ts";

/** Follows the challenges that a host makes. A process with neither callback still ends them, and owes their results. */
export function bets(onAccept?: OnAccept, onResult?: OnResult): Feature {
  const { object, leasesRunOut } = acceptances(onAccept);
  return {
    tables: [table],
    alarms: [leasesRunOut],
    adds: [
      hostHears.add({ onAccept: onAccept !== undefined, onResult: onResult !== undefined }),
      objections.add(object),
      cameToNothing.add(challengeEnded),
      followers.add(duelEnded),
    ],
  };
}
