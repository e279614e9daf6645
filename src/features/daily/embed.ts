import { z } from "zod";
import { action, countField } from "../../discord/button-id.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { COLOURS, PRIMARY, row, SUCCESS } from "../../discord/controls.ts";
import type { Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import {
  type History,
  isFinished,
  isSolved,
  MOST_ROUNDS,
  type Response,
  type Rule,
  WINS_IN_A_ROW,
  winningRun,
} from "../../game/daily/rule.ts";
import { FORGIVEN_HOURS } from "../../game/daily/streak.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { outcomeFor } from "../../game/ratings/tally.ts";
import { MOVES, type Move, type Pair, roundWinner, type Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { throwRow } from "../matches/embeds/hands.ts";
import { SHORT_NAME } from "../matches/embeds/names.ts";
import { contestant, nameText } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { puzzleOf } from "./actions.ts";
import { type Attempt, attemptId, attempts, closesAt, type Share, shares } from "./records.ts";

/** By the side that won. They differ in brightness too, so no eye needs their colour. */
const SQUARES = { win: "🟩", draw: "⬜", loss: "⬛" };

/** With a row's icon, as many as fit on a phone. */
const ROUNDS_IN_A_ROW = 9;

export const dailyAction = action("daily", {});
export const dailyThrowAction = action("daily-throw", {
  day: countField,
  round: countField,
  move: z.enum(MOVES),
});
export const shareAction = action("daily-share", { day: countField });

const squareOf = (throws: Pair<Move>) => SQUARES[outcomeFor(0, roundWinner(throws))];

function inRows(history: History, length: number): History[] {
  return Array.from({ length: Math.ceil(history.length / length) }, (_, at) =>
    history.slice(at * length, (at + 1) * length),
  );
}

/** Every round: the player's hands over the computer's, over how each went. Numbered, as some rules count. */
function historyLines(t: Catalogue, history: History): string[] {
  return inRows(history, ROUNDS_IN_A_ROW).flatMap((rounds, at) => [
    `-# ${t.daily.fromRound({ round: at * ROUNDS_IN_A_ROW + 1 })}`,
    ["👤", ...rounds.map(([own]) => t.hands[own])].join(" "),
    ["🤖", ...rounds.map(([, theirs]) => t.hands[theirs])].join(" "),
    ["🎯", ...rounds.map(squareOf)].join(" "),
  ]);
}

function tellRule(t: Catalogue, rule: Rule): string {
  const words = t.daily.rules;
  const response = (each: Response) => words.responses[each.to][each.with];
  switch (rule.family) {
    case "cycle":
      return words.cycle({
        hands: rule.hands.map((hand) => t.game.thrown[hand]).join(words.comma),
      });
    case "answers":
      return words.answers({
        pairs: MOVES.map((hand) =>
          words.answer({ yours: t.game.thrown[hand], its: t.game.thrown[rule.answers[hand]] }),
        ).join(words.comma),
      });
    case "outcome":
      return words.outcome({
        won: response(rule.after.win),
        lost: response(rule.after.loss),
        tied: response(rule.after.draw),
      });
    case "every":
      return words.every({
        usually: response(rule.usually),
        rounds: [1, 2, 3].map((n) => n * rule.nth).join(words.comma),
        instead: response(rule.instead),
      });
  }
}

function lastRoundLine(t: Catalogue, history: History, name: string): string {
  const last = history.at(-1);
  if (!last) return t.daily.howTo({ wins: WINS_IN_A_ROW, rounds: MOST_ROUNDS });
  const winner = roundWinner(last);
  if (winner === null) return `${t.hands[last[0]]} ${t.sentences(t.game.tie, t.game.throwAgain)}`;
  const point = t.game.won.point(
    winner === 0 ? { name, who: "member" } : { name: t.game.computer, who: "computer" },
  );
  return `${t.hands[last[winner]]} ${t.sentences(t.game.beats[last[winner]], point)}`;
}

const verdict = (t: Catalogue, history: History) =>
  isSolved(history)
    ? t.daily.solved({ rounds: history.length })
    : t.daily.unsolved({ rounds: MOST_ROUNDS });

export const attemptScreen: Screen<Attempt> = {
  table: attempts,
  command: "daily",
  language: catalogueOn,
  isPrivate: () => true,
  async render(tx, t, attempt, on) {
    const [words, { day, endsAt, streak }, history] = [
      t.daily,
      attempt,
      readRounds(attempt.rounds),
    ];
    const name = nameText(t, await contestant(tx, attempt.player, on.guildId), SHORT_NAME);
    const author = { name: words.title({ day }) };
    const [over, round] = [isFinished(history), history.length + 1];
    const throws = throwRow(
      t,
      dailyThrowAction,
      { day, round },
      over ? { disabled: true } : PRIMARY,
    );

    if (over) {
      const told = [
        `🔍 ${tellRule(t, (await puzzleOf(tx, attempt)).rule)}`,
        streak > 0 && `🔥 ${words.streak({ days: streak })}`,
        streak > 1 && `-# ${words.forgiven({ hours: FORGIVEN_HOURS })}`,
      ];
      const next = tx.now < endsAt ? words.next({ when: fromNow(endsAt) }) : words.nextIsOut;
      const description = paragraphs(told, historyLines(t, history), [
        !isLeftOut(tx, "daily") && `-# ${next}`,
      ]);
      const embeds = [
        { author, description, color: isSolved(history) ? COLOURS.trophy : COLOURS.quiet },
      ];
      const content = `## ${isSolved(history) ? "🎉 " : ""}${verdict(t, history)}`;
      return {
        message: {
          content,
          embeds,
          // The throws stay under the pointer, or a second click on the last would post in public.
          components: [row(shareAction.button(words.share, { day }, SUCCESS)), throws],
        },
      };
    }

    const run = winningRun(history);
    const news = [lastRoundLine(t, history, name), `-# ${words.hint}`];
    const late = tx.now >= endsAt && `🌙 ${words.yesterdays({ when: fromNow(closesAt(attempt)) })}`;
    const embed = {
      author,
      description: paragraphs([late], historyLines(t, history), news),
      color: run === WINS_IN_A_ROW - 1 ? COLOURS.tense : COLOURS.court,
      footer: { text: `${words.round({ round, most: MOST_ROUNDS })}\n${words.legend}` },
    };
    return {
      message: {
        content: `## 🧩 ${words.run({ wins: run, needed: WINS_IN_A_ROW })}`,
        embeds: [embed],
        components: [throws],
      },
    };
  },
};

/** It has squares and no hands, so it spoils nothing. */
export const shareScreen: Screen<Share> = {
  table: shares,
  command: "daily",
  language: catalogueOn,
  async render(tx, t, { day, player }, on) {
    const words = t.daily;
    const attempt = await tx.get(attempts, attemptId(day, player));
    const history = readRounds(attempt?.rounds ?? "");
    const count = (side: Side | null) =>
      history.filter((throws) => roundWinner(throws) === side).length;
    const description = paragraphs(
      [
        `### ${verdict(t, history)}`,
        ...inRows(history, WINS_IN_A_ROW).map((rounds) => rounds.map(squareOf).join("")),
      ],
      [
        attempt?.streak ? `🔥 ${words.streak({ days: attempt.streak })}` : null,
        `-# ${words.tally({ won: count(0), tied: count(null), lost: count(1) })}`,
      ],
    );
    const content = `🧩 **${nameText(t, await contestant(tx, player, on.guildId))}** · ${words.title({ day })}`;
    const components = isLeftOut(tx, "daily")
      ? []
      : [row(dailyAction.button(words.play, {}, SUCCESS))];
    return { message: { content, embeds: [{ description, color: COLOURS.court }], components } };
  },
};
