// How strong `hard` is, and how true the tells are: `npm run bench:opponent`.
//
// Programs play live, over 100 seeds: simple habits for 300 throws, and predictors for 1,000. `hard` was
// developed against our second-guesser, so that row is not independent.
//
// People are replayed under five-fold cross-validation by person. The shipped weights are fitted on
// everyone, by `npx tsx bench/opponent/write-prior.ts`. Ten-round games are cut from what follows each
// person's first 100 rounds, and each begins afresh from the 100 before it.
//
// A fed habit is one of 11, over 30 seeds each. The player follows it for ten live games, and then always
// throws what beats the answer to it. A first throw's time is the median of 60 clicks through the real bot.
// False tells are counted in 10,000 random players, at the worst of six looks from 10 to 100 rounds.
//
// The manual's figure for the RoShamBo competition is from 20 matches of 1,000 throws against Greenberg
// (0.007) and Iocaine Powder (0.014), and 4 against the rest, with nothing tuned. Their code is not ours to
// ship, so this omits them.
import { readRounds } from "../src/game/match/rounds.ts";
import { hardOpponent, hardOpponentWith, remembering } from "../src/game/opponents/hard.ts";
import { figure, markdownTable, type Row } from "./figures.ts";
import { firstThrowRows } from "./opponent/first-throw.ts";
import { humanGames, NO_HUMANS } from "./opponent/humans.ts";
import { contextMixing, markov } from "./opponent/references.ts";
import { againstRecord, edge, heldOut, live, type Payoffs, type Player } from "./opponent/score.ts";
import { secondGuesser } from "./opponent/second-guesser.ts";
import { FED_HABITS, feedThenExploit, GAME_ROUNDS, inShortGames } from "./opponent/short-games.ts";
import { SIMPLE_PLAYERS } from "./opponent/simple-players.ts";
import { falseAlarmRow, tellRows } from "./opponent/tells.ts";
import { times } from "./play.ts";

const SEEDS = 100;
const FEEDER_SEEDS = 30;

interface Trial {
  readonly measure: string;
  readonly hard: readonly Payoffs[];
  readonly references: readonly (readonly Payoffs[])[];
  readonly target?: number;
  readonly rounds?: number;
}

const withError = ({ mean, error }: ReturnType<typeof edge>) =>
  `${figure(mean, 3)} ± ${figure(error, 3)}`;

function rowOf({ measure, hard, references, target, rounds }: Trial): Row {
  const found = edge(hard, rounds);
  return {
    measure,
    result: withError(found),
    reference: references.map((games) => figure(edge(games, rounds).mean, 3)).join("; "),
    target:
      target === undefined ? undefined : { text: `${target} or more`, met: found.mean >= target },
  };
}

function humanRows(): Row[] {
  const games = humanGames();
  if (!games) {
    console.warn(`Skipping the people's rows, as ${NO_HUMANS}`);
    return [];
  }
  const people = heldOut(games);
  const hard = people.map(({ game, prior }) =>
    againstRecord((seed) => hardOpponentWith(prior, seed), game),
  );
  const references = [markov, contextMixing].map((player) =>
    games.map((game) => againstRecord(player, game)),
  );
  const remembered = people.map(({ game, prior }) =>
    inShortGames(
      (seed, memory) => remembering(hardOpponentWith(prior, seed), readRounds(memory)),
      game,
    ),
  );
  const forgotten = people.map(({ game, prior }) =>
    inShortGames((seed) => hardOpponentWith(prior, seed), game),
  );
  const short = rowOf({
    measure: "The same, in ten-round games after their first 100",
    hard: remembered,
    references: [forgotten],
    target: 0.35,
  });
  return [
    rowOf({ measure: `${games.length} recorded people`, hard, references, target: 0.32 }),
    rowOf({ measure: "The same, first 30 throws", hard, references, target: 0.18, rounds: 30 }),
    rowOf({ measure: "The same, first 10 throws", hard, references, rounds: 10 }),
    { ...short, reference: `with no memory ${short.reference}` },
    ...tellRows(games),
  ];
}

function feederRows(): Row[] {
  const habits = Object.entries(FED_HABITS).map(([name, habit]) =>
    times(FEEDER_SEEDS, (seed) => feedThenExploit(habit, `${name} ${seed}`, 10)),
  );
  const row = (span: string, from: number, to: number, most?: number): Row => {
    const within = habits.map((runs) =>
      runs.map((payoffs) => payoffs.slice(from * GAME_ROUNDS, to * GAME_ROUNDS)),
    );
    const best = Math.max(...within.map((runs) => edge(runs).mean));
    return {
      measure: `The player's edge from a fed habit, ${span}`,
      result: withError(edge(within.flat())),
      reference: `best habit ${figure(best, 3)}`,
      target: most === undefined ? undefined : { text: `${most} at most`, met: best <= most },
    };
  };
  return [
    row("next game", 0, 1),
    row("next 3 games", 0, 3),
    row("next 10 games", 0, 10),
    row("third game alone", 2, 3, 0),
  ];
}

function liveRow(name: string, rival: Player, rounds: number, target?: number): Row {
  const play = (player: Player) => live(player, rival, SEEDS, rounds);
  return rowOf({
    measure: `${name}, ${figure(rounds)} throws`,
    hard: play(hardOpponent),
    references: [markov, contextMixing].map(play),
    target,
  });
}

const rows = [
  ...humanRows(),
  falseAlarmRow(),
  ...feederRows(),
  ...Object.entries(SIMPLE_PLAYERS).map(([name, rival]) => liveRow(name, rival, 300, 0.85)),
  liveRow("Order-2 Markov", markov, 1000, -0.02),
  liveRow("Untuned context mixing", contextMixing, 1000, -0.02),
  liveRow("Second-guesser", secondGuesser, 1000),
  ...(await firstThrowRows()),
];

console.log(`Wins less losses per throw for hard, ± one standard error. People are scored by five-fold
cross-validation, and programs live over ${SEEDS} seeds. Unnamed references are order-2 Markov, then
untuned context mixing, in hard's seat.
`);
console.log(markdownTable(rows));
if (rows.some(({ target }) => target && !target.met)) process.exitCode = 1;
