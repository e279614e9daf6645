import { boxOrder, championOf } from "../../game/league/order.ts";
import { rivalOf } from "../../game/rules/move.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { fixturesOf, type League } from "./league.ts";

/** Rivals are not named: the export of matches has those who played. */
export function describe(league: League, player: string): object {
  const { boxes, last, newcomers, ended } = league;
  const at = boxes.findIndex(({ players }) => players.includes(player));
  const rows = boxes[at] ? boxOrder(boxes[at]) : [];
  const own = rows.find((row) => row.player === player);
  const before = last.find((each) => each.player === player);
  return {
    joinsNextWeek: newcomers.includes(player),
    previousBox: before ? before.box + 1 : null,
    box: own ? at + 1 : null,
    place: own ? rows.indexOf(own) + 1 : null,
    left: own?.left ?? false,
    fixtures: fixturesOf(league, player).map(({ side, round, match, verdict }) => ({
      round: round + 1,
      match,
      result: verdict && {
        ending: verdict.ending,
        won: verdict.winner === null ? null : verdict.winner === side,
        points: [verdict.points[side], verdict.points[rivalOf(side)]],
      },
    })),
    won: ended?.why === "won" && championOf(boxes) === player,
  };
}

/** Their seat stays, for their rivals' results. One who leaves a lobby and comes back is a newcomer. */
export function without(league: League, player: string): League {
  const hide = (each: string) => (each === player ? DELETED_PLAYER : each);
  return {
    ...league,
    boxes: league.boxes.map((box) => ({ ...box, players: box.players.map(hide) })),
    last: league.last.filter((each) => each.player !== player),
    newcomers: league.newcomers.filter((each) => each !== player),
  };
}
