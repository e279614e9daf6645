import type { Rounds } from "../../src/game/match/rounds.ts";
import { countIn, tellsOf } from "../../src/game/match/tells.ts";
import { roll } from "../../src/game/opponents/dice.ts";
import { REMEMBERED_ROUNDS } from "../../src/game/opponents/levels.ts";
import { figure, type Row } from "../figures.ts";
import { times } from "../play.ts";
import { type Game, written } from "./humans.ts";
import { mean } from "./score.ts";
import { GAME_ROUNDS } from "./short-games.ts";

const RANDOM_PLAYERS = 10_000;
const LOOKS = [10, 20, 30, 50, 70, 100];

const percent = (share: number) => `${figure(100 * share, 1)}%`;

const cut = (rounds: Rounds, length: number) =>
  times(Math.ceil(rounds.length / length), (game) =>
    rounds.slice(game * length, (game + 1) * length),
  );

const shareTold = (players: readonly Rounds[], gameRounds: number) =>
  mean(players.map((rounds) => (tellsOf(cut(rounds, gameRounds)).length > 0 ? 1 : 0)));

/** The result is for short games, whose first throws follow nothing, and the reference for one long match. */
function inBothLengths(measure: (gameRounds: number) => number) {
  return [measure(GAME_ROUNDS), measure(REMEMBERED_ROUNDS)] as const;
}

export function falseAlarmRow(): Row {
  const players = times(RANDOM_PLAYERS, (player) =>
    times(REMEMBERED_ROUNDS, (round) => roll(`random ${player}`, round) % 9).join(""),
  );
  const looks = LOOKS.map((look) => players.map((rounds) => rounds.slice(0, look)));
  const [short, long] = inBothLengths((length) =>
    Math.max(...looks.map((seen) => shareTold(seen, length))),
  );
  return {
    measure: "Random players told of a tell, at the worst look",
    result: percent(short),
    reference: `in one match ${percent(long)}`,
    target: { text: "5% at most", met: Math.max(short, long) <= 0.05 },
  };
}

export function tellRows(games: readonly Game[]): Row[] {
  const people = games.map(({ rounds }) => ({
    first: written(rounds.slice(0, REMEMBERED_ROUNDS)),
    next: written(rounds.slice(REMEMBERED_ROUNDS, 2 * REMEMBERED_ROUNDS)),
  }));
  const firsts = people.map(({ first }) => first);
  const told = inBothLengths((length) => shareTold(firsts, length));
  const thrownNext = (seldom: boolean) =>
    inBothLengths((length) => {
      const counts = people.flatMap(({ first, next }) =>
        tellsOf(cut(first, length))
          .filter((tell) => tell.seldom === seldom)
          .map((tell) => countIn(tell, cut(next, length))),
      );
      return (
        mean(counts.map(({ followed }) => followed)) / mean(counts.map(({ chances }) => chances))
      );
    });
  const [held, avoided] = [thrownNext(false), thrownNext(true)];
  return [
    {
      measure: "People told of a tell after 100 throws",
      result: percent(told[0]),
      reference: `in one match ${percent(told[1])}`,
      target: { text: "50% or more", met: told[0] >= 0.5 },
    },
    {
      measure: "How often a favoured hand is thrown in their next 100",
      result: figure(held[0], 3),
      reference: `in one match ${figure(held[1], 3)}`,
      target: { text: "0.43 or more", met: held[0] >= 0.43 },
    },
    {
      measure: "How often an avoided one is",
      result: figure(avoided[0], 3),
      reference: `in one match ${figure(avoided[1], 3)}`,
    },
  ];
}
