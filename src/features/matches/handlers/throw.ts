import { choice, required } from "../../../discord/commands/options.ts";
import { subcommand } from "../../../discord/commands/subcommand.ts";
import { redraw } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import { privately } from "../../../discord/reply.ts";
import { MOVES } from "../../../game/rules/move.ts";
import { throwAction } from "../buttons.ts";
import { makeThrow, throwByCommand } from "../save.ts";
import { boardCopy, boardOf, showMatch } from "../screen.ts";
import { currentSeat, seatIn } from "../seat.ts";
import { texts } from "../texts/index.ts";

export const onThrow = throwAction.handledBy(async (ctx, { match: id, round, move }) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;

  const match = await makeThrow(ctx.tx, seat, move, round);
  // A stale click on a live match still shows which copy of the board the player is looking at.
  return match === seat.match && match.result
    ? redraw(ctx, boardOf(id))
    : showMatch(ctx, seat, "update");
});

export const moveCommand = subcommand({
  name: "move",
  options: { choice: required(choice(MOVES, (t, each) => t.game.throws[each])) },
  texts: (t) => texts(t).commands.move,
  async run(ctx, args) {
    const seat = await currentSeat(ctx.tx, ctx.interaction);
    if (isRefusal(seat)) return seat;

    const match = await throwByCommand(ctx.tx, ctx.interaction, seat, args.choice);
    return privately({ embeds: [await boardCopy(ctx, match)] });
  },
});
