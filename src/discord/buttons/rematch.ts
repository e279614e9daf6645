import { pendingChallenge } from "../../club/challenge.ts";
import { nameIn, sessionOf } from "../../club/people.ts";
import { isRefusal } from "../../club/refusal.ts";
import { seatIn } from "../../club/seat.ts";
import { rivalOf } from "../../rules/move.ts";
import type { Fields } from "../button-id.ts";
import type { ClickInput } from "../interaction.ts";
import { type Answer, type Context, privately } from "../reply.ts";
import { accept, postChallenge } from "./challenge.ts";
import { startOrOffer } from "./solo.ts";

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
