import { isLeftOut } from "../../discord/commands/offer.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { show } from "../../discord/messages/show.ts";
import { isRefusal, refuse, refuseUnknown } from "../../discord/refusal.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { isFinished } from "../../game/daily/rule.ts";
import { readRounds } from "../../game/match/rounds.ts";
import type { GameKind } from "../matches/games.ts";
import { enrol, noteLastGame } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { outOfBounds, unseenByOthers } from "../servers/guards.ts";
import { homeOf } from "../servers/server.ts";
import { currentAttempt, listHere, openAttempt, throwInPuzzle, whyClosed } from "./actions.ts";
import { attemptScreen, dailyAction, dailyThrowAction, shareAction, shareScreen } from "./embed.ts";
import { type Attempt, shares } from "./records.ts";
import { type Today, todayFor } from "./today.ts";

async function showAttempt(ctx: Context, { id, day }: Attempt, as: Reply["as"], ordinary = false) {
  await noteLastGame(ctx, dailyMoves.kind, String(day));
  return show(ctx, { screen: attemptScreen, id }, as, { ordinary });
}

async function findAttempt({ tx, interaction }: Context, day: number) {
  const { player } = await enrol(tx, interaction);
  const today = await todayFor(tx, interaction, player);
  return { today, attempt: await openAttempt(tx, day, player, today) };
}

/** The puzzle as `/rps move` sees it. Its id is its day. */
export const dailyMoves: GameKind = {
  kind: "daily",
  async open({ tx, t, interaction }, { player }) {
    const today = await todayFor(tx, interaction, player);
    const days = [today.day - 1, today.day];
    const begun = await Promise.all(days.map((day) => openAttempt(tx, day, player, today)));
    return begun.flatMap((attempt) => {
      if (!attempt || isFinished(readRounds(attempt.rounds))) return [];
      const { day, rounds } = attempt;
      return { id: String(day), label: t.daily.title({ day }), throws: rounds.length };
    });
  },
  async move(ctx, day, move) {
    const { attempt, today } = await findAttempt(ctx, Number(day));
    if (!attempt || (move && isFinished(readRounds(attempt.rounds))))
      return whyClosed(ctx, Number(day), today);
    return showAttempt(ctx, move ? await throwInPuzzle(ctx.tx, attempt, move) : attempt, "private");
  },
};

async function playDaily(ctx: Context): Answer {
  const { tx, interaction } = ctx;
  if (isLeftOut(tx, "daily")) return refuseUnknown("left-out");
  const session = await enrol(tx, interaction);
  const today = await todayFor(tx, interaction, session.player);
  const attempt = (await outOfBounds(ctx)) ?? (await currentAttempt(tx, session, today));
  if (isRefusal(attempt)) return attempt;
  return showAttempt(ctx, await listHere(tx, interaction, session, attempt), "private");
}

export const dailyCommand = subcommand({
  name: "daily",
  options: {},
  texts: (t) => t.daily.commands.daily,
  run: playDaily,
});

/** Finds the member's attempt at the day that a button names. */
function inAttempt<Fields extends { day: number }>(
  run: (ctx: Context, attempt: Attempt, fields: Fields, today: Today) => Answer,
) {
  return async (ctx: Context, fields: Fields): Answer => {
    const { attempt, today } = await findAttempt(ctx, fields.day);
    return attempt ? run(ctx, attempt, fields, today) : whyClosed(ctx, fields.day, today);
  };
}

export const DAILY_BUTTONS = [
  dailyAction.handledBy(playDaily),

  dailyThrowAction.handledBy(
    inAttempt(async (ctx, attempt, { day, round, move }, today) => {
      const history = readRounds(attempt.rounds);
      if (isFinished(history)) return whyClosed(ctx, day, today);
      if (round !== history.length + 1)
        return refuse("daily", "earlier-round", { round: history.length + 1 });
      const next = await throwInPuzzle(ctx.tx, attempt, move);
      return showAttempt(ctx, next, "update", !isFinished(readRounds(next.rounds)));
    }),
  ),

  shareAction.handledBy(
    inAttempt(async (ctx, attempt) => {
      const { tx, interaction } = ctx;
      const { day, player } = attempt;
      if (!isFinished(readRounds(attempt.rounds))) return refuseUnknown("unknown-button");
      if (await isBarred(tx, homeOf(interaction), interaction.person.id))
        return refuse("daily", "barred");
      const refusal = unseenByOthers(ctx) ?? (await outOfBounds(ctx));
      if (refusal) return refusal;

      const id = `${attempt.id}:${interaction.channelId}`;
      // One that Discord never posted has no copy.
      if ((await tx.get(shares, id))?.copies.length) return refuse("daily", "shared");
      tx.put(shares, id, { id, day, player, ...NOT_SHOWN });
      return show(ctx, { screen: shareScreen, id }, "public");
    }),
  ),
];
