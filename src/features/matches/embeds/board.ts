import type { APIEmbed } from "discord.js";
import { COLOURS, PRIMARY, row, SUCCESS } from "../../../discord/controls.ts";
import type { Row } from "../../../discord/reply.ts";
import { BLANK } from "../../../discord/text.ts";
import { counts } from "../../../game/match/match.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { MOVES, type Move, type Pair, rivalOf, SIDES } from "../../../game/rules/move.ts";
import { bigPoints } from "../../../game/rules/score.ts";
import { tellCall, tellRound } from "../../../i18n/commentary.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { fromNow } from "../../../i18n/markup.ts";
import { nameText } from "../../players/names.ts";
import { recordAction, rematchAction, resignAction, throwAction } from "../buttons.ts";
import type { BoardExtra } from "../hooks.ts";
import { type MatchView, RECENT_ROUNDS } from "../match-view.ts";
import { texts } from "../texts/index.ts";
import { resultLines, storyLines } from "./result.ts";
import { figures } from "./scoreboard.ts";
import { ratedText, stakesLines } from "./terms.ts";

export const HANDS: Record<Move, string> = { rock: "✊", paper: "✋", scissors: "✌️" };
const NO_HAND = "▫️";

/** Longer names would wrap some sentences on a phone and not others, and the buttons would move. */
export const NAME_IN_A_SENTENCE = 12;

const COMMITMENT_DIGITS = 16;

export function namesOf(t: Catalogue, view: MatchView, length?: number): Pair<string> {
  const [first, second] = view.contestants;
  const names = [nameText(t, first, length), nameText(t, second, length)] as const;
  // Two names that differ only near the end are left whole.
  return length && names[0] === names[1] ? namesOf(t, view) : names;
}

/** Always four lines. */
function lastRoundLines(t: Catalogue, view: MatchView, names: Pair<string>): string[] {
  const { last } = view.progress;
  if (!last) return [...names.map((name) => `❔ ${name}`), texts(t).board.chooseThrow, BLANK];

  const [how = BLANK, prize = BLANK] = tellRound(t, FORMATS[view.format], view.progress, names);
  const thrown = SIDES.map((side) => {
    const move = last.throws[side];
    return `${HANDS[move]} ${texts(t).board.threw(names[side], t.game.thrown[move])}`;
  });
  return [...thrown, how, prize];
}

function recentLines({ recent }: MatchView, names: Pair<string>): string[] {
  const unplayed = `${NO_HAND} `.repeat(RECENT_ROUNDS - recent.length);
  return SIDES.map(
    (side) =>
      `${unplayed}${recent.map((throws) => `${HANDS[throws[side]]} `).join("")}${names[side]}`,
  );
}

/** Always two lines. */
function waitingLines(t: Catalogue, { waiting }: MatchView, names: Pair<string>): string[] {
  if (!waiting) return [];
  const [words, { thrown, until, onClock }] = [texts(t).duel, waiting];
  const lapses = `⏳ ${words.lapses(fromNow(until))}`;
  if (thrown === null) return [`▫️ ${words.waitingForBoth}`, lapses];
  const timeEnds = `⏳ ${words.timeEnds(names[rivalOf(thrown)], fromNow(until))}`;
  return [`✅ ${words.hasThrown(names[thrown])}`, onClock ? timeEnds : lapses];
}

function colourOf({ format, progress, result }: MatchView): number {
  if (result) return result.winner === null ? COLOURS.quiet : COLOURS.trophy;
  return bigPoints(FORMATS[format], progress.score).length > 0 ? COLOURS.tense : COLOURS.court;
}

function footerOf(t: Catalogue, { progress, result, duel, computer }: MatchView): string {
  const rounds = result
    ? texts(t).board.roundsPlayed(progress.rounds)
    : texts(t).board.round(progress.rounds + 1);
  if (duel) return result && !counts(result) ? rounds : `${rounds} · ${ratedText(t, duel.unrated)}`;
  if (!computer) return rounds;

  const { level, commitment, revealed } = computer;
  const lines = [
    `${rounds} · ${t.game.levels[level]}`,
    texts(t).board.commitment(commitment.slice(0, COMMITMENT_DIGITS)),
  ];
  return [...lines, ...(revealed ? [texts(t).board.seed(revealed.seed)] : [])].join("\n");
}

export function boardEmbed(t: Catalogue, view: MatchView, extras: BoardExtra[]): APIEmbed {
  const { progress, result } = view;
  const format = FORMATS[view.format];
  const names = namesOf(t, view);
  const short = namesOf(t, view, NAME_IN_A_SENTENCE);

  const habit = view.computer?.revealed?.habit;
  const scoreboard = SIDES.map(
    (side) => `${figures(t, format, progress.score, side)} **${short[side]}**`,
  );
  const paragraphs = result
    ? [
        [...resultLines(t, view, result, names), ...extras.flatMap(({ outcome = [] }) => outcome)],
        progress.last ? scoreboard : [],
        extras.flatMap(({ score = [] }) => score),
        progress.over ? lastRoundLines(t, view, short).filter((line) => line !== BLANK) : [],
        habit ? [`🔍 ${t.game.computerHabit(t.game.habits[habit])}`] : [],
        storyLines(t, view, short),
      ]
    : [
        [...scoreboard, `🎾 **${tellCall(t, format, progress.score, short)}**`],
        lastRoundLines(t, view, short),
        recentLines(view, short),
        waitingLines(t, view, short),
      ];

  return {
    title: `${texts(t).board.title(...names)} · ${t.game.formats[view.format]}`,
    description: [...paragraphs, stakesLines(t, view.duel?.stakes)]
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n"),
    color: colourOf(view),
    footer: { text: footerOf(t, view) },
  };
}

export function boardButtons(t: Catalogue, view: MatchView, extras: BoardExtra[]): Row[] {
  const { id: match, progress, result, computer } = view;
  const words = texts(t).board;
  const round = progress.rounds + 1;
  const throws = MOVES.map((move) =>
    throwAction.button(
      t.game.throws[move],
      { match, round, move },
      { emoji: { name: HANDS[move] }, disabled: result !== null, ...PRIMARY },
    ),
  );
  if (!result) return [row(...throws), row(resignAction.button(words.resign, { match }))];
  const next = extras.find((extra) => extra.next)?.next;
  const record = computer ? [recordAction.button(words.record, { match })] : [];
  return [
    row(...throws),
    row(next ?? rematchAction.button(words.rematch, { match }, SUCCESS), ...record),
  ];
}
