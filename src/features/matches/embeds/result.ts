import { COLOURS, row, SUCCESS } from "../../../discord/controls.ts";
import type { Message } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import type { Result } from "../../../game/match/match.ts";
import { FORMATS, type Format, hasSets } from "../../../game/rules/format.ts";
import { type Pair, rivalOf, SIDES, type Side } from "../../../game/rules/move.ts";
import { MAX_ROUNDS } from "../../../game/rules/progress.ts";
import { type Score, scoreText, seenFrom } from "../../../game/rules/score.ts";
import { plainCall, tellRound } from "../../../i18n/commentary.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Named } from "../../../i18n/named.ts";
import { harderAction, recordAction, rematchAction } from "../buttons.ts";
import type { BoardExtra } from "../hooks.ts";
import type { MatchView } from "../match-view.ts";
import { namedAs, namesOf } from "./names.ts";
import { roundLines } from "./rounds.ts";
import { finalFigures } from "./scoreboard.ts";
import { footerOf, seriesLine, stakesLines } from "./terms.ts";

/** A winner whose chance fell this low has made a comeback: 15-40 in a single game. */
const COMEBACK = 0.125;

function reason(
  t: Catalogue,
  view: MatchView,
  { ending, winner, quitter }: Result,
  names: Pair<string>,
) {
  const words = t.matches.board;
  const loser = names[quitter ?? rivalOf(winner ?? 0)];
  switch (ending) {
    case "played":
      return (
        view.progress.score.winner === null &&
        view.progress.rounds === MAX_ROUNDS &&
        words.outOfRounds({ rounds: MAX_ROUNDS })
      );
    case "resigned":
      return words.resigned({ name: loser });
    case "time":
      return winner === null ? words.didNotCome({ name: loser }) : words.outOfTime({ name: loser });
    case "lot":
      return `🎲 ${words.byLot}`;
    case "lapsed":
      if (view.slow?.assigned && !view.slow.unopened) return words.cutShort;
      return view.duel && view.progress.rounds === 0 ? words.neitherCame : words.lapsed;
    default:
      return words[ending];
  }
}

/** The winner's figures come first. */
function headline(t: Catalogue, view: MatchView, { winner, ending }: Result): string {
  const words = t.matches.board;
  if (winner === null) return `## ${ending === "played" ? `🤝 ${words.draw}` : words.noResult}`;
  const wins = `## 🏆 ${words.wins(namedAs(view, namesOf(t, view, 32))[winner])}`;
  if (ending !== "played" && ending !== "lot") return wins;
  const { score } = view.progress;
  // On a phone, several sets beside the name would break at a hyphen.
  const gap = score.sets.length > 1 ? "\n### " : " ";
  return `${wins}${gap}${scoreText(FORMATS[view.format], seenFrom(winner, score))}`;
}

/** "4-6 2-5, 15-40", from one side. */
function moment(
  t: Catalogue,
  format: Format,
  score: Score,
  side: Side,
  players: Pair<Named>,
): string {
  const seen = seenFrom(side, score);
  const points = plainCall(t, format, seen, side === 0 ? players : [players[1], players[0]]);
  return hasSets(format) ? `${scoreText(format, seen)}, ${points}` : points;
}

function storyLines(t: Catalogue, view: MatchView, players: Pair<Named>): string[] {
  const { story } = view;
  if (!story) return [];
  const [words, format, { turningPoint: low }] = [t.matches.story, FORMATS[view.format], story];
  const when = low && moment(t, format, low.score, low.side, players);
  const comeback =
    low && when && low.chance <= COMEBACK ? [`🔥 **${words.comeback({ score: when })}**`] : [];
  if (!hasChart(view)) return comeback;

  const details = [
    low &&
      when &&
      comeback.length === 0 &&
      words.turningPoint({ score: when, round: low.round, chance: t.chance(low.chance) }),
    ...SIDES.map(
      (side) =>
        story.matchPointsSaved[side] > 0 &&
        words.saved({ ...players[side], points: story.matchPointsSaved[side] }),
    ),
    words.longestRun({ ...players[story.longestRun.side], points: story.longestRun.points }),
  ];
  return [...comeback, ...details.flatMap((line) => (line ? `-# ${line}` : []))];
}

/** Once a set has been completed. */
export const hasChart = ({ format, progress }: MatchView) =>
  hasSets(FORMATS[format]) && progress.score.sets.length > 0;

/** It has only the buttons that work. */
export function finishedBoard(
  t: Catalogue,
  view: MatchView,
  result: Result,
  extras: readonly BoardExtra[],
): Message {
  const { id: match, progress, computer } = view;
  const [words, format, names] = [t.matches.board, FORMATS[view.format], namesOf(t, view)];
  const players = namedAs(view, names);
  const scores = SIDES.map((side) => {
    const name = side === result.winner ? `**${names[side]}**` : names[side];
    return [
      finalFigures(format, progress.score, side),
      name,
      ...extras.flatMap(({ beside }) => beside?.[side] ?? []),
    ].join(" ");
  });
  const { last, over } = progress;
  const move = last?.throws[last.won?.side ?? 0];
  const lastRound = over && move && tellRound(t, format, progress, players);
  const habit = computer?.revealed?.habit;

  const embed = {
    author: extras.find(({ heading }) => heading)?.heading,
    description: paragraphs(
      scores,
      view.slow?.away.rounds ? roundLines(t, view, names) : [],
      [
        lastRound &&
          `${t.hands[move]} ${last?.won ? t.sentences(...lastRound) : words.bothThrew[move]}`,
        reason(t, view, result, names),
        ...extras.flatMap(({ outcome = [] }) => outcome),
        ...stakesLines(t, view.duel?.stakes, result.winner === null ? "unsettled" : "stakes"),
        seriesLine(t, view.duel?.series, names),
        habit && `🔍 ${t.game.computerHabit[habit]}`,
      ],
      storyLines(t, view, players),
    ),
    color: result.winner === null ? COLOURS.quiet : COLOURS.trophy,
    footer: footerOf(t, view),
  };
  const next =
    extras.find((extra) => extra.next)?.next ??
    rematchAction.button(words.rematch, { match }, SUCCESS);
  const beaten = computer?.level === "easy" && result.winner === 0;
  const more = [
    ...(beaten ? [harderAction.button(words.harder, { match })] : []),
    ...extras.flatMap(({ button }) => button ?? []),
    ...(computer ? [recordAction.button(words.record, { match })] : []),
  ];
  return {
    content: headline(t, view, result),
    embeds: [embed],
    components: [row(next, ...more)],
  };
}
