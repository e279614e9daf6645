import { hardOpponent } from "../src/game/opponents/hard.ts";
import { figure, markdownTable, type Row } from "./figures.ts";
import { humanGames, NO_HUMANS } from "./opponent/humans.ts";
import { contextMixing, markov } from "./opponent/references.ts";
import {
  againstRecord,
  crossValidate,
  edge,
  live,
  type Payoffs,
  type Player,
} from "./opponent/score.ts";
import { secondGuesser } from "./opponent/second-guesser.ts";
import { SIMPLE_PLAYERS } from "./opponent/simple-players.ts";

const SEEDS = 100;

interface Trial {
  readonly measure: string;
  readonly hard: readonly Payoffs[];
  readonly references: readonly (readonly Payoffs[])[];
  readonly target?: number;
  readonly rounds?: number;
}

function rowOf({ measure, hard, references, target, rounds }: Trial): Row {
  const { mean, error } = edge(hard, rounds);
  return {
    measure,
    result: `${figure(mean, 3)} ± ${figure(error, 3)}`,
    reference: references.map((games) => figure(edge(games, rounds).mean, 3)).join("; "),
    target: target === undefined ? undefined : { text: `${target} or more`, met: mean >= target },
  };
}

function humanRows(): Row[] {
  const games = humanGames();
  if (!games) {
    console.warn(`Skipping the people's rows, as ${NO_HUMANS}`);
    return [];
  }
  const hard = crossValidate(games);
  const references = [markov, contextMixing].map((player) =>
    games.map((game) => againstRecord(player, game)),
  );
  return [
    rowOf({ measure: `${games.length} recorded people`, hard, references, target: 0.32 }),
    rowOf({ measure: "The same, first 30 throws", hard, references, target: 0.18, rounds: 30 }),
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
  ...Object.entries(SIMPLE_PLAYERS).map(([name, rival]) => liveRow(name, rival, 300, 0.85)),
  liveRow("Order-2 Markov", markov, 1000, -0.02),
  liveRow("Untuned context mixing", contextMixing, 1000, -0.02),
  liveRow("Second-guesser", secondGuesser, 1000),
];

console.log(`Wins less losses per throw for hard, ± one standard error. People are scored by five-fold
cross-validation, and programs live over ${SEEDS} seeds. The references are order-2 Markov, then
untuned context mixing, in hard's seat.
`);
console.log(markdownTable(rows));
if (rows.some(({ target }) => target && !target.met)) process.exitCode = 1;
