import type { APIEmbed } from "discord.js";
import { button, COLOURS, PRIMARY, row, SUCCESS } from "../../../discord/controls.ts";
import type { Message, Row } from "../../../discord/reply.ts";
import { BLANK, nameText } from "../../../discord/text.ts";
import { verdictOf } from "../../../game/bracket/knockout.ts";
import { counts } from "../../../game/match/match.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { MOVES, type Move, type Pair, rivalOf, SIDES } from "../../../game/rules/move.ts";
import { bigPoints } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { tellCall, tellRound } from "../../../i18n/commentary.ts";
import { fromNow } from "../../../i18n/markup.ts";
import { readyButton } from "../../tournaments/embed.ts";
import { type MatchView, RECENT_ROUNDS } from "../match-view.ts";
import { ratingLines, resultLines } from "./result.ts";
import { figures } from "./scoreboard.ts";
import { storyLines } from "./story.ts";
import { ratedText, stakesLines } from "./terms.ts";

export const HANDS: Record<Move, string> = { rock: "✊", paper: "✋", scissors: "✌️" };
const NO_HAND = "▫️";

/** Longer names would wrap some sentences on a phone and not others, and the buttons would move. */
const NAME_IN_A_SENTENCE = 12;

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
  if (!last) return [...names.map((name) => `❔ ${name}`), t.board.chooseThrow, BLANK];

  const [how = BLANK, prize = BLANK] = tellRound(t, FORMATS[view.format], view.progress, names);
  const thrown = SIDES.map((side) => {
    const move = last.throws[side];
    return `${HANDS[move]} ${t.board.threw(names[side], t.game.thrown[move])}`;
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
function waitingLines(t: Catalogue, { thrown }: MatchView, names: Pair<string>): string[] {
  if (!thrown) return [`⏳ ${t.duel.waitingForBoth}`, BLANK];
  const late = names[rivalOf(thrown.side)];
  return [
    `✅ ${t.duel.hasThrown(names[thrown.side])}`,
    `⏳ ${thrown.deadline ? t.duel.timeEnds(late, fromNow(thrown.deadline)) : t.duel.waitingFor(late)}`,
  ];
}

function colourOf({ format, progress, result }: MatchView): number {
  if (result) return result.winner === null ? COLOURS.quiet : COLOURS.trophy;
  return bigPoints(FORMATS[format], progress.score).length > 0 ? COLOURS.tense : COLOURS.court;
}

function footerOf(t: Catalogue, { progress, result, duel, computer }: MatchView): string {
  const rounds = result
    ? t.board.roundsPlayed(progress.rounds)
    : t.board.round(progress.rounds + 1);
  if (duel) return result && !counts(result) ? rounds : `${rounds} · ${ratedText(t, duel.unrated)}`;
  if (!computer) return rounds;

  const { level, commitment, revealed } = computer;
  const lines = [
    `${rounds} · ${t.game.levels[level]}`,
    t.board.commitment(commitment.slice(0, COMMITMENT_DIGITS)),
  ];
  return [...lines, ...(revealed ? [t.board.seed(revealed.seed)] : [])].join("\n");
}

export function boardEmbed(t: Catalogue, view: MatchView): APIEmbed {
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
        resultLines(t, view, result, names),
        progress.last ? scoreboard : [],
        ratingLines(view, short),
        progress.over ? lastRoundLines(t, view, short).filter((line) => line !== BLANK) : [],
        habit ? [`🔍 ${t.game.computerHabit(t.game.habits[habit])}`] : [],
        storyLines(t, view, short),
      ]
    : [
        [...scoreboard, `🎾 **${tellCall(t, format, progress.score, short)}**`],
        lastRoundLines(t, view, short),
        recentLines(view, short),
        view.duel ? waitingLines(t, view, short) : [],
      ];

  return {
    title: `${t.board.title(...names)} · ${t.game.formats[view.format]}`,
    description: [...paragraphs, stakesLines(t, view.duel?.stakes)]
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n"),
    color: colourOf(view),
    footer: { text: footerOf(t, view) },
  };
}

function exitButton(t: Catalogue, { id: match, result, duel }: MatchView) {
  if (!result) return button(t.board.resign, "resign", { match });
  // A rematch would look like the pairing's replay, and count for nothing in the draw.
  return duel?.pairing && !verdictOf(result)
    ? readyButton(t, duel.pairing.tournament)
    : button(t.board.rematch, "rematch", { match }, SUCCESS);
}

function boardButtons(t: Catalogue, view: MatchView): Row[] {
  const { id: match, progress, result, computer } = view;
  const round = progress.rounds + 1;
  const throws = MOVES.map((move) =>
    button(
      t.game.throws[move],
      "throw",
      { match, round, move },
      { emoji: { name: HANDS[move] }, disabled: result !== null, ...PRIMARY },
    ),
  );
  const record = result && computer ? [button(t.board.record, "record", { match })] : [];
  return [row(...throws), row(exitButton(t, view), ...record)];
}

export function boardMessage(t: Catalogue, view: MatchView): Message {
  return { embeds: [boardEmbed(t, view)], components: boardButtons(t, view) };
}
