import type { GameResult } from "../results/result.ts";
import { type Group, hasQuorum } from "./group.ts";

/** With player keys, for `reportResult`. */
export function describeResult(group: Group, why: NonNullable<Group["ended"]>["why"]): GameResult {
  const { id, venue, order, stakes } = group;
  const settled = why === "settled" ? order : null;
  const places = settled?.flatMap((tie) => tie.players.map((at) => group.players[at] ?? null));
  const lapsed = hasQuorum(group) ? "interrupted" : "lapsed";
  return {
    id,
    kind: "group",
    guildId: venue.guildId,
    channelId: venue.channelId,
    players: places ?? group.players,
    winner: places?.[0] ?? null,
    ending: ({ settled: "played", cancelled: "abandoned", lapsed } as const)[why],
    score: null,
    stakes: stakes?.words ?? null,
    rated: false,
  };
}
