import type { Fields } from "../../discord/button-id.ts";
import type { ClickInput } from "../../discord/interaction.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../discord/reply.ts";
import { rivalOf } from "../../game/rules/move.ts";
import { startOrOffer } from "../matches/handlers/solo.ts";
import { seatIn } from "../matches/seat.ts";
import { nameIn, sessionOf } from "../players/people.ts";
import { pendingChallenge } from "./actions.ts";
import { accept, postChallenge } from "./handlers.ts";

/** Posts a new message, so that a fast thumb cannot erase a result. */
export async function onRematch(
  ctx: Context,
  fields: Fields<"rematch">,
  click: ClickInput,
): Answer {
  const { tx, t, interaction } = ctx;
  const seat = await seatIn(tx, interaction, fields.match);
  if (isRefusal(seat)) return seat;

  const { id, format, computer, duel, players } = seat.match;
  if (computer)
    return startOrOffer(ctx, { format, level: computer.level, private: click.onPrivateMessage });

  const rival = await sessionOf(tx, players[rivalOf(seat.side)]);
  if (!rival) return { refused: "rival-deleted" };
  // Both have pressed Rematch, which is all the consent that a challenge would ask for.
  const theirs = await pendingChallenge(tx, rival);
  if (theirs?.rematchOf === id) {
    return accept(ctx, theirs.id, async () => privately({ content: t.duel.rematchOn }));
  }
  const target = { id: rival.userId, name: nameIn(rival, interaction.guildId) };
  return postChallenge(ctx, target, { format, rated: duel?.unrated !== "asked", rematchOf: id });
}
