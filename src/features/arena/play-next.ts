import { hashOf } from "../../db/secret.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { show } from "../../discord/messages/show.ts";
import { refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace } from "../../discord/reply.ts";
import { BLANK_CARD } from "../../game/arena/scoring.ts";
import { refuseInDuel } from "../matches/duel.ts";
import { showMatch } from "../matches/screen.ts";
import { liveDuel, seatOf } from "../matches/seat.ts";
import { enrol, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { inTournamentOf } from "../tournaments/handlers.ts";
import { type Arena, arenas, isOpen, MOST_ENTRANTS } from "./arena.ts";
import { entryScreen, playNextAction, stopLookingAction } from "./boards.ts";
import { arenaDuels } from "./duel.ts";
import { arenaEntries, countOf, entryId } from "./entry.ts";
import { stopped, withoutOffer } from "./idle.ts";
import { wakeMatchmaker } from "./matchmaker.ts";

/** Joins, looks for a rival, or brings back the board. Pressed twice, it only moves the message. */
export async function playNext(ctx: Context, arena: Arena): Answer {
  const { tx, interaction } = ctx;
  const session = await enrol(tx, interaction);
  const [{ player }, { guildId }] = [session, arena];
  const duel = await liveDuel(tx, session);
  if (duel && arenaDuels.of(duel)?.tournament === arena.id)
    return showMatch(ctx, seatOf(duel, player), "private");
  if (await isBarred(tx, guildId, session.userId)) return refuseBarred();
  if (duel) return refuseInDuel();
  if (!isOpen(arena, tx.now)) return refuse("arena", "time-up");

  const id = entryId(arena.id, player);
  const known = await tx.get(arenaEntries, id);
  if (!known && arena.departed.includes(await hashOf(tx, session.userId)))
    return refuse("arena", "departed");
  if (!known && (await countOf(tx, arena.id, "merit")) >= MOST_ENTRANTS)
    return refuse("arena", "full", { most: MOST_ENTRANTS });
  const newcomer = { id, arena: arena.id, guildId, player, joinedAt: tx.now, card: BLANK_CARD };
  const entry = known
    ? withoutOffer(tx, known)
    : { ...newcomer, rivals: [], since: null, idle: null, restsUntil: 0, ...NOT_SHOWN };
  const since = entry.since ?? Math.max(tx.now, entry.restsUntil);
  tx.put(arenaEntries, id, { ...entry, since, duel: null, out: false });
  if (arena.quiet) {
    tx.put(arenas, arena.id, { ...arena, quiet: false });
    await wakeMatchmaker(tx, arena.id);
  }
  return show(ctx, { screen: entryScreen, id }, "private");
}

export const onPlayNext = playNextAction.handledBy(inTournamentOf(arenas, playNext));

/** It works wherever the arena has moved to. Once they are paired it is too late, and shows the board. */
export const onStopLooking = stopLookingAction.handledBy(async (ctx, { tournament }) => {
  const { tx, t, interaction } = ctx;
  const session = await tx.get(sessions, interaction.person.id);
  const entry = session && (await tx.get(arenaEntries, entryId(tournament, session.player)));
  if (!session || !entry) return inPlace({ content: `🏁 ${t.arena.noMoreDuels}` });
  const duel = await liveDuel(tx, session);
  if (duel && duel.id === entry.duel) return showMatch(ctx, seatOf(duel, entry.player), "update");
  if (entry.since === null) return refuse("arena", "not-looking");
  revise(tx, arenaEntries, stopped(entry, tx.now));
  return show(ctx, { screen: entryScreen, id: entry.id }, "update");
});
