import type { Transaction } from "../../db/transaction.ts";
import { action } from "../../discord/button-id.ts";
import { row, SUCCESS } from "../../discord/controls.ts";
import type { Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { LOOKS_FOR } from "../../game/arena/pairing.ts";
import { forfeiter, ON_FIRE_AT, REST_MINUTES } from "../../game/arena/scoring.ts";
import { SIDES } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow, timeOfDay } from "../../i18n/markup.ts";
import { namesOf } from "../matches/embeds/names.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import type { MatchView } from "../matches/match-view.ts";
import { catalogueOn } from "../servers/language.ts";
import { naming } from "../tournaments/buttons.ts";
import { titlesBy } from "../tournaments/embed.ts";
import { arenas, endsAt, isOpen } from "./arena.ts";
import { arenaDuels } from "./duel.ts";
import { arenaEntries, type Entry, standingOf } from "./entry.ts";

// What a player alone sees: the message that waits for a rival, and what an arena adds to their board.

export const label = (t: Catalogue) => t.arena.name;

export const { tournamentTitle, plainTitle } = titlesBy(label);

export const playNextAction = action("play-next", naming);

export const playNextButton = (t: Catalogue, tournament: string) =>
  playNextAction.button(t.arena.playNext, { tournament }, SUCCESS);

export const stopLookingAction = action("stop-looking", naming);

/** It shows from the win before, since the next would score two. */
export const fireOf = (streak: number) => (streak >= ON_FIRE_AT - 1 ? `🔥${streak}` : "");

function standingText(
  t: Catalogue,
  { points, place, streak }: Awaited<ReturnType<typeof standingOf>>,
) {
  return place === null
    ? t.arena.firstDuel
    : `${t.arena.standing({ place, points })} ${fireOf(streak)}`.trim();
}

export const entryScreen: Screen<Entry> = {
  table: arenaEntries,
  command: "tournament",
  language: catalogueOn,
  isPrivate: () => true,
  async render(tx, t, entry) {
    const [words, { since, idle, out }, arena] = [
      t.arena,
      entry,
      await tx.get(arenas, entry.arena),
    ];
    const standing =
      entry.card.duels > 0 && !out && `-# ${standingText(t, await standingOf(tx, entry))}`;
    if (!arena || out || !isOpen(arena, tx.now))
      return { message: { content: paragraphs([`🏁 ${words.noMoreDuels}`, standing]) } };
    if (since === null) {
      const content = paragraphs([`💤 ${words.stopped}`, standing]);
      return { message: { content, components: idle ? [row(playNextButton(t, arena.id))] : [] } };
    }
    const looking =
      since > tx.now
        ? `⏸️ ${words.resting({ minutes: REST_MINUTES, when: fromNow(since) })}`
        : `🔎 **${words.looking}**`;
    const until = since <= tx.now && `-# ${words.looksUntil({ when: fromNow(since + LOOKS_FOR) })}`;
    const content = paragraphs([looking, words.becomesBoard, standing, until]);
    const stop = stopLookingAction.button(words.stopLooking, { tournament: arena.id });
    return { message: { content, components: [row(stop)] } };
  },
};

export async function arenaExtra(
  tx: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const fixture = arenaDuels.read(view.event);
  const arena = fixture && (await tx.getIfSound(arenas, fixture.tournament));
  if (!fixture || !arena) return {};
  const [words, names, { result }, { standings, gained }] = [
    t.arena,
    namesOf(t, view),
    view,
    fixture,
  ];
  const heading = { name: `🏆 ${plainTitle(t, arena)}` };
  if (!result) {
    return {
      heading,
      outcome: SIDES.map((side) => `-# ${names[side]} · ${standingText(t, standings[side])}`),
    };
  }
  const next = isOpen(arena, tx.now) ? playNextButton(t, arena.id) : undefined;
  if (!gained) return { heading, next, outcome: [`-# ${words.uncounted}`] };
  const lines = SIDES.map(
    (side) => `\`+${gained[side]}\` ${names[side]} · ${standingText(t, standings[side])}`,
  );
  const repeated = forfeiter(result) !== null && gained[0] + gained[1] === 0;
  // By now the table is far up the channel. No countdown, since the board will outlast it.
  const timeLeft = next
    ? `⏳ ${words.ends({ when: timeOfDay(endsAt(arena)) })}`
    : words.noMoreDuels;
  const notes = [repeated && words.forfeitOnce, timeLeft];
  return {
    heading,
    next,
    outcome: [...lines, ...notes.flatMap((note) => (note ? `-# ${note}` : []))],
  };
}
