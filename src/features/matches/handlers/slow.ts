import { PRIMARY, row } from "../../../discord/controls.ts";
import { show } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import type { Context } from "../../../discord/reply.ts";
import { asPlainText, asText } from "../../../discord/text.ts";
import { isSlow } from "../../../game/match/match.ts";
import { turnEndsAt, turnOf } from "../../../game/match/turns.ts";
import { rivalOf } from "../../../game/rules/move.ts";
import { fromNow } from "../../../i18n/markup.ts";
import { contestant, contestants, distinctNames, nameText } from "../../players/names.ts";
import type { Session } from "../../players/session.ts";
import { reopenAction } from "../buttons.ts";
import { SHORT_NAME } from "../embeds/names.ts";
import type { GameList } from "../games.ts";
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

/** A player's slow duels, for their own `/rps score`. */
export async function slowList(
  { tx, t, interaction }: Context,
  session: Session,
): Promise<GameList> {
  const duels = await slowDuelsOf(tx, session);
  if (duels.length === 0) return { fields: [], rows: [] };
  const words = t.matches.slow;
  const sides = duels.map((duel) => seatOf(duel, session.player).side);
  const rivals = duels.map(({ players }, at) => players[rivalOf(sides[at] ?? 0)]);
  const unique = [...new Set(rivals)];
  const names = distinctNames(t, await contestants(tx, unique, interaction.guildId), SHORT_NAME);

  const entries = duels.map((duel, at) => {
    const [name = "", side, { result }] = [
      names[unique.indexOf(rivals[at] ?? "")],
      sides[at],
      duel,
    ];
    const own = !result && turnOf(duel) === side;
    const ending = result?.winner === null ? "undecided" : result?.winner === side ? "won" : "lost";
    const line = result
      ? `🏁 **${asText(name)}** · ${words[ending]}`
      : `${own ? "🔔" : "⏳"} **${asText(name)}** · ${own ? words.yourTurn : words.theirTurn}\n-# ${words.deadline({ when: fromNow(turnEndsAt(duel)) })}`;
    return {
      line,
      button: reopenAction.button(asPlainText(name), { match: duel.id }, own ? PRIMARY : {}),
    };
  });
  return {
    fields: [{ name: words.list, value: entries.map(({ line }) => line).join("\n") }],
    rows: [row(...entries.map(({ button }) => button))],
  };
}

/** In private, so that it works anywhere, and so that nobody can bury the board that is calling their rival. */
export const onReopen = reopenAction.handledBy(async (ctx, { match: id }) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;
  const { match } = seat;
  if (!match.result) await noteOpened(ctx, match);
  return show(ctx, boardOf(id), "private", { beside: true });
});
