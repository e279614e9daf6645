import { DELETED_PLAYER } from "../players/session.ts";
import type { League } from "./league.ts";

export function describe({ boxes, entrants, newcomers }: League, player: string): object {
  const box = boxes.findIndex(({ players }) => players.includes(player));
  return { entered: [...entrants, ...newcomers].includes(player), box: box < 0 ? null : box + 1 };
}

export const without = (league: League, player: string): League => ({
  ...league,
  boxes: league.boxes.map((box) => ({
    ...box,
    players: box.players.map((each) => (each === player ? DELETED_PLAYER : each)),
  })),
  last: league.last.filter((each) => each.player !== player),
  newcomers: league.newcomers.filter((each) => each !== player),
});
