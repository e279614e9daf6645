import type { APIButtonComponentWithCustomId } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { row } from "../../discord/controls.ts";
import { Refusal, refuse } from "../../discord/refusal.ts";
import { type Context, privately, type Reply } from "../../discord/reply.ts";
import { asPlainText, paragraphs } from "../../discord/text.ts";
import { rivalOf } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { contestants, distinctNames } from "../players/names.ts";
import { MATCH, type Session } from "../players/session.ts";
import { SHORT_NAME } from "./embeds/names.ts";
import { type DuelRecord, type MatchRecord, matches } from "./match.ts";
import { duelElsewhere, type Seat, seatOf } from "./seat.ts";
import { liveSlowDuels } from "./slow.ts";

// Which game a command means, for a player with no live duel here.

/** For so long after opening a game or throwing in it, a player is taken to be still at it. */
const IN_HAND_FOR = 5 * MINUTE;

/** As many buttons as a phone fits side by side. */
const IN_A_ROW = 3;

/** Discord's limits. */
const MOST_ROWS = 5;
export const MOST_IN_A_ROW = 5;

export const inGroupsOf = <T>(size: number, all: readonly T[]) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
    all.slice(at * size, (at + 1) * size),
  );

function calledSince(duel: DuelRecord, player: string, since: number): boolean {
  const { side } = seatOf(duel, player);
  return [duel.wait.call, duel.reminder?.call].some(
    (call) => call?.to.includes(side) && (call.deliveredAt ?? 0) > since,
  );
}

/** A match knows when it was last thrown in, which spares each throw a write to the session. */
function lastThrowAt(match: MatchRecord, player: string): number {
  return match.kind === "solo" ? match.activeAt : match.seenAt[seatOf(match, player).side];
}

/** The game that the player is at, even if it is over, unless they have been called to another since. */
export async function gameInHand(tx: Transaction, session: Session): Promise<Session["lastGame"]> {
  const { lastGame, player } = session;
  if (!lastGame) return null;
  const { kind, id, at } = lastGame;
  const match = kind === MATCH ? await tx.getIfSound(matches, id) : undefined;
  // A damaged one keeps nobody from playing.
  if (kind === MATCH && !match) return null;
  const since = Math.max(at, match ? lastThrowAt(match, player) : 0);
  if (tx.now - since > IN_HAND_FOR) return null;
  const others = (await liveSlowDuels(tx, session)).filter((duel) => duel.id !== id);
  return others.some((duel) => calledSince(duel, player, since)) ? null : lastGame;
}

/** In the live matches that can be played from anywhere: the slow duels, and then the solo match. */
export async function seatsAnywhere(tx: Transaction, session: Session): Promise<Seat[]> {
  const [slow, solo] = await Promise.all([
    liveSlowDuels(tx, session),
    tx.getIfSound(matches, session.solo),
  ]);
  return [...slow, ...(solo ? [solo] : [])].map((match) => seatOf(match, session.player));
}

/** A player may meet one rival both in a duel of their own and in an event's. */
export const marked = (match: MatchRecord, label: string) =>
  match.kind === "duel" && match.event ? `🏆 ${label}` : label;

/** As plain text. */
export async function rivalsIn({ tx, t, interaction }: Context, seats: readonly Seat[]) {
  const rivals = seats.map(({ match, side }) => match.players[rivalOf(side)]);
  const unique = [...new Set(rivals)];
  const names = distinctNames(t, await contestants(tx, unique, interaction.guildId), SHORT_NAME);
  return seats.map(({ match }, at) => {
    const name = names[unique.indexOf(rivals[at] ?? null)] ?? "";
    return marked(match, name);
  });
}

/** For a button each. */
export const rivalLabels = async (ctx: Context, seats: readonly Seat[]) =>
  (await rivalsIn(ctx, seats)).map(asPlainText);

export function askWhich(
  t: Catalogue,
  question: string,
  buttons: APIButtonComponentWithCustomId[],
): Reply {
  const shown = buttons.slice(0, MOST_ROWS * MOST_IN_A_ROW);
  const width = Math.max(IN_A_ROW, Math.ceil(shown.length / MOST_ROWS));
  const content = paragraphs([question, shown.length < buttons.length && t.matches.slow.others]);
  return privately({ content, components: inGroupsOf(width, shown).map((each) => row(...each)) });
}

export async function refuseNoGame(ctx: Context, session: Session): Promise<Refusal> {
  const elsewhere = await duelElsewhere(ctx, session);
  return elsewhere ? new Refusal(() => elsewhere) : refuse("matches", "no-match");
}
