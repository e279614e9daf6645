import { PRIMARY, row } from "../../../discord/controls.ts";
import { show } from "../../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../../discord/refusal.ts";
import { type Context, privately } from "../../../discord/reply.ts";
import { asPlainText, asText } from "../../../discord/text.ts";
import { isSlow } from "../../../game/match/match.ts";
import { sidesToThrow, turnEndsAt } from "../../../game/match/turns.ts";
import { rivalOf, type Side } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { fromNow } from "../../../i18n/markup.ts";
import { contestant, nameText } from "../../players/names.ts";
import { enrol, type Session } from "../../players/session.ts";
import { moreSlowAction, reopenAction } from "../buttons.ts";
import { inGroupsOf, MOST_IN_A_ROW, rivalsIn } from "../choose.ts";
import type { GameList } from "../games.ts";
import type { DuelRecord } from "../match.ts";
import { boardOf } from "../screen.ts";
import { noteOpened, type Seat, seatIn, seatOf } from "../seat.ts";
import { slowDuelsOf } from "../slow.ts";

export async function rivalName({ tx, t, interaction }: Context, { match, side }: Seat) {
  return nameText(t, await contestant(tx, match.players[rivalOf(side)], interaction.guildId));
}

/** For a command, which could have meant another of the player's games. */
export async function gameName(ctx: Context, seat: Seat): Promise<string> {
  const words = ctx.t.matches.slow;
  if (seat.match.kind === "solo") return words.inSolo;
  return words[isSlow(seat.match) ? "inSlow" : "inLive"]({ name: await rivalName(ctx, seat) });
}

/** Two rows, which leaves `/rps score` room for its others. */
const PAGE = 2 * MOST_IN_A_ROW;

export function listEntry(t: Catalogue, duel: DuelRecord, side: Side, name: string) {
  const [words, { result }] = [t.matches.slow, duel];
  const own = !result && sidesToThrow(duel).includes(side);
  const ending = result?.winner === null ? "undecided" : result?.winner === side ? "won" : "lost";
  const line = result
    ? `🏁 **${asText(name)}** · ${words[ending]}`
    : `${own ? "🔔" : "⏳"} **${asText(name)}** · ${own ? words.yourTurn : words.theirTurn}\n-# ${words.deadline({ when: fromNow(turnEndsAt(duel)) })}`;
  const button = reopenAction.button(asPlainText(name), { match: duel.id }, own ? PRIMARY : {});
  return { line, button };
}

/** A page of a player's slow duels, for their own `/rps score`. Those that are over come last. */
export async function slowList(ctx: Context, session: Session, from = 0): Promise<GameList> {
  const [{ tx, t }, words] = [ctx, ctx.t.matches.slow];
  const duels = (await slowDuelsOf(tx, session)).sort(
    (a, b) => Number(a.result !== null) - Number(b.result !== null),
  );
  const seats = duels
    .slice(from, from + PAGE)
    .map((match) => ({ match, side: seatOf(match, session.player).side }));
  const names = await rivalsIn(ctx, seats);
  const entries = seats.map(({ match, side }, at) => listEntry(t, match, side, names[at] ?? ""));
  const groups = inGroupsOf(MOST_IN_A_ROW, entries);
  const more = moreSlowAction.button(words.more, { from: from + PAGE });
  return {
    fields: groups.map((group) => ({
      name: words.list,
      value: group.map(({ line }) => line).join("\n"),
    })),
    rows: [
      ...groups.map((group) => row(...group.map(({ button }) => button))),
      ...(duels.length > from + PAGE ? [row(more)] : []),
    ],
  };
}

/** The list may have shrunk since, and then it starts again. */
export const onMoreSlow = moreSlowAction.handledBy(async (ctx, { from }) => {
  const session = await enrol(ctx.tx, ctx.interaction);
  const { length } = await slowDuelsOf(ctx.tx, session);
  if (length === 0) return refuse("matches", "no-match");
  const { fields, rows } = await slowList(ctx, session, from < length ? from : 0);
  return privately({ embeds: [{ fields }], components: rows });
});

/** In private, so that it works anywhere, and so that nobody can bury the board that is calling their rival. */
export const onReopen = reopenAction.handledBy(async (ctx, { match: id }) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;
  const { match } = seat;
  if (!match.result) await noteOpened(ctx, match);
  return show(ctx, boardOf(id), "private", { beside: true });
});
