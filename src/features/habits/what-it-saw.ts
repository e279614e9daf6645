import type { Transaction } from "../../db/transaction.ts";
import { action, idField } from "../../discord/button-id.ts";
import { COLOURS } from "../../discord/controls.ts";
import { refuse, refuseUnknown } from "../../discord/refusal.ts";
import { privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { type Forecast, forecastsOf } from "../../game/match/forecasts.ts";
import { counter } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import { matches } from "../matches/match.ts";
import type { MatchView } from "../matches/match-view.ts";
import { sessions } from "../players/session.ts";
import { byLuck } from "./tells.ts";

const ROUNDS_SHOWN = 12;

const sawAction = action("what-it-saw", { match: idField });

export async function sawButton(
  _: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const offered = view.result && view.computer?.level === "hard" && view.progress.rounds > 0;
  return offered ? { button: sawAction.button(t.habits.saw.name, { match: view.id }) } : {};
}

const guessedRight = ({ expected, thrown }: Forecast) => expected === thrown;

const bluffed = ({ expected, answer }: Forecast) =>
  expected !== null && answer !== counter(expected);

function forecastLine(t: Catalogue, forecast: Forecast, digits: number): string {
  const { round, expected, chance, thrown } = forecast;
  const guess = `${expected ? t.hands[expected] : "❔"} \`${t.chance(chance)}\``;
  const marks = `${guessedRight(forecast) ? " 🎯" : ""}${bluffed(forecast) ? " 🎲" : ""}`;
  return `\`${String(round).padStart(digits)}\` ${guess} → ${t.hands[thrown]}${marks}`;
}

export const onWhatItSaw = sawAction.handledBy(async ({ tx, t, interaction }, fields) => {
  const match = await tx.get(matches, fields.match);
  if (!match) return refuse("matches", "match-gone");
  if (match.kind !== "solo" || !match.result) return refuseUnknown("unknown-button");
  const asker = await tx.get(sessions, interaction.person.id);
  if (asker?.player !== match.players[0]) return refuse("habits", "not-yours");

  const [words, forecasts] = [t.habits.saw, forecastsOf(match.computer, match.rounds)];
  const guessed = forecasts.filter(({ expected }) => expected);
  const right = guessed.filter(guessedRight);
  const shown = forecasts.slice(-ROUNDS_SHOWN);
  const description = paragraphs(
    [
      `### 🧠 ${words.name}`,
      guessed.length > 0 &&
        words.summary({
          right: right.length,
          guesses: guessed.length,
          luck: byLuck(guessed.length),
        }),
    ],
    [
      `-# ${words.columns}`,
      ...shown.map((each) => forecastLine(t, each, String(forecasts.length).length)),
    ],
    [
      shown.some(guessedRight) && `-# 🎯 ${words.right}`,
      shown.some(({ expected }) => !expected) && `-# ❔ ${words.noIdea}`,
      shown.some(bluffed) && `-# 🎲 ${words.bluff}`,
    ],
    [words.more],
  );
  return privately({ embeds: [{ description, color: COLOURS.court }] });
});
